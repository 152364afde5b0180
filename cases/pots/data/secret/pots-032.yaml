description: "two shortest sequences, a long way"
