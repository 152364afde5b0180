description: "never meet, though the cows tread on the farmer's heels"
