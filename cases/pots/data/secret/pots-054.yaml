description: "one operation: fill jug 2 with 100"
