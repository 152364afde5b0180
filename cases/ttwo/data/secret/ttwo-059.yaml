description: "meet, with the cows starting in the bottom right corner"
