description: "one operation: fill the smaller, jug 2"
