description: "two operations: the difference stays in jug 1"
