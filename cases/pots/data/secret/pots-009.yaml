description: "jugs with a common factor"
