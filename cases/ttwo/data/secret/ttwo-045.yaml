description: "pass through each other in the first minutes"
