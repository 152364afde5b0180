description: "two shortest sequences, small jugs"
