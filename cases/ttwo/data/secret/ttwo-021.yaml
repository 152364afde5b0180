description: "meet on a cycle of over 100 minutes"
