description: "never meet, with a joint cycle of over 1,200 minutes"
