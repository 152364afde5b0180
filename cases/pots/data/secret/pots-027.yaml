description: "jug 1 holds 100: a long way, pouring from jug 2"
