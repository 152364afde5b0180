description: "meet after the farmer came full circle, while the other had not"
