description: "meet, with the cows starting in the top left corner"
