description: "meet, with the farmer starting in the bottom right corner"
