description: "meet after minute 2048"
