description: "one jug is a multiple of the other"
