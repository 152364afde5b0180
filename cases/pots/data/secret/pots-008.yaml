description: "two states whose digits read alike, jug 1 is larger"
