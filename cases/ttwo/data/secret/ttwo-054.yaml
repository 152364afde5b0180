description: "pass through each other, and never meet"
