description: "meet after minute 160"
