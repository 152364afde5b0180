description: "impossible: an odd common factor"
