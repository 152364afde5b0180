description: "meet after minute 400"
