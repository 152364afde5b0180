description: "meet in the bottom right corner"
