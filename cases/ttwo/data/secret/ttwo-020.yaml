description: "meet head on"
