description: "two shortest sequences, jug 1 is larger"
