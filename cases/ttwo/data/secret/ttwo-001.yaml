description: "meet, after the cows stepped into the cell that the other was leaving"
