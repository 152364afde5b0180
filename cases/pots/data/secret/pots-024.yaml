description: "small jugs: pour from the larger, jug 2"
