description: "jug 2 holds 100: a long way, pouring from jug 1"
