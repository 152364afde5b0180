description: "impossible after the widest search, jug 1 holds 100"
