description: "meet after the cows came full circle, while the other had not"
