description: "meet after all but the heading of the farmer had come up twice"
