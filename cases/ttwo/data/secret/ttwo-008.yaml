description: "meet after both were back on their starting cells"
