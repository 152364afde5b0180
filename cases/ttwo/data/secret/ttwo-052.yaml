description: "meet after minute 1100"
