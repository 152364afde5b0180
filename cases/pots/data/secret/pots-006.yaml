description: "the longest answer, 196 operations"
