description: "meet after minute 1800"
