description: "jug 2 holds 100 and the other very little: pour from jug 1"
