description: "the smallest input"
