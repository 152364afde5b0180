description: "meet after minute 512"
