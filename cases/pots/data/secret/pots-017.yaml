description: "a target of 99 litres"
