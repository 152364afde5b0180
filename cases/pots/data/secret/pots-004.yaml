description: "one operation: fill jug 1 with 100"
