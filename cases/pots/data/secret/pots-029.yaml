description: "impossible: all three numbers are even"
