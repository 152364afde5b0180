description: "the statement's example"
