description: "the largest input"
