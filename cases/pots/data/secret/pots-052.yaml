description: "the jugs hold the target together before either does alone"
