description: "meet after minute 1000"
