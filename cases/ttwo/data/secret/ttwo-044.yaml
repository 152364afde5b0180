description: "pass through each other, and meet later"
