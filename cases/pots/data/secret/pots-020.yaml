description: "nearly every state, with a round number in the smaller, jug 1"
