description: "the cows are walled in"
