description: "the longest answer, with the jugs exchanged"
