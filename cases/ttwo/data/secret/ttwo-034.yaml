description: "an empty field in which they never meet"
