description: "impossible after the widest search, jug 2 holds 100"
