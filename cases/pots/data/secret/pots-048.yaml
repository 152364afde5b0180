description: "two states whose digits read alike, jug 2 is larger"
