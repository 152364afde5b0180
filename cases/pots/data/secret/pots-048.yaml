description: "nearly every state, with 10 litres in jug 1"
