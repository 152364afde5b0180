description: "meet long after the cows came back to the start, facing north"
