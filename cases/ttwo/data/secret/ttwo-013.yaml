description: "meet, after the cows turned three times in a row"
