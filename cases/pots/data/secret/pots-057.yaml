description: "impossible: equal jugs"
