description: "the farmer is walled in"
