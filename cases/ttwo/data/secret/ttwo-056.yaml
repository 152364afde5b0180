description: "a field that is mostly obstacles"
