description: "a target of 1 litre, far away"
