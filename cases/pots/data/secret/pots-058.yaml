description: "random"
