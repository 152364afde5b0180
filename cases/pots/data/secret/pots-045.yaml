description: "two shortest sequences: equal jugs, fill either"
