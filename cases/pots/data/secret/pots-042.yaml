description: "impossible: small jugs"
