description: "nearly every state, with a round number in the larger, jug 1"
