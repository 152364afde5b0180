description: "meet after minute 1300"
