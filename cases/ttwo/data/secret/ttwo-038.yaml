description: "never meet, and both return to their starts"
