description: "meet after minute 300"
