description: "jug 1 is larger: pouring from jug 2 wins by two steps"
