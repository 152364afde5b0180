description: "meet, after the farmer stepped into the cell that the other was leaving"
