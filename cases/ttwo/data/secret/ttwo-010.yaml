description: "meet long after the farmer came back to the start, facing north"
