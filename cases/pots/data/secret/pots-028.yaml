description: "two shortest sequences, jug 2 is larger"
