description: "jug 1 is larger: pouring from jug 1 wins by two steps"
