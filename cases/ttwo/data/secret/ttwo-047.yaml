description: "meet after minute 600"
