description: "meet in the top left corner"
