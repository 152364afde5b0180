description: "both are walled in"
