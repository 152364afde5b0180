description: "meet while the cows turned on the spot"
