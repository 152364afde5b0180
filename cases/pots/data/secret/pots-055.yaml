description: "impossible: even jugs, an odd target"
