description: "large jugs: pour from the larger, jug 1"
