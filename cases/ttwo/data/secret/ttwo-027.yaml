description: "meet after minute 100"
