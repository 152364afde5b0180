description: "meet after minute 2000"
