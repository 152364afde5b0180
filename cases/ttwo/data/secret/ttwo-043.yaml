description: "meet after minute 200"
