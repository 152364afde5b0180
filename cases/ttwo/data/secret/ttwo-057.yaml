description: "meet after all but the heading of the cows had come up twice"
