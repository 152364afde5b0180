description: "small jugs: pour from the smaller, jug 2, and end in jug 1"
