description: "meet while the farmer turned on the spot"
