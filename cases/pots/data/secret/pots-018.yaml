description: "jug 1 holds 100 and the other very little: pour from jug 2"
