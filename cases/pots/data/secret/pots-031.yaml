description: "one operation: fill the smaller, jug 1"
