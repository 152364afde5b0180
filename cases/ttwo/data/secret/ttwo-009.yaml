description: "an empty field in which they meet"
