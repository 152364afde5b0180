description: "meet on the starting cell of the cows"
