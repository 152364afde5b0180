description: "meet after minute 700"
