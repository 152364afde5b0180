description: "never meet, though the farmer treads on the cows' heels"
