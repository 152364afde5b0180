description: "meet after minute 1600"
