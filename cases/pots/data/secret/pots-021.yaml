description: "small jugs: pour from the smaller, jug 1, and end in jug 1"
