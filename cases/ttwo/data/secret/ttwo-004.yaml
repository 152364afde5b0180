description: "meet after minute 1024"
