description: "never meet, and neither returns to its start"
