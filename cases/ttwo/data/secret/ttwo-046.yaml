description: "meet, with the farmer starting in the top left corner"
