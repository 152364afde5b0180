description: "meet after one minute"
