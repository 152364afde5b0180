description: "meet, after the farmer turned three times in a row"
