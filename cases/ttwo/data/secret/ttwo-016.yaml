description: "meet after minute 256"
