description: "meet after a long walk into the cycle"
