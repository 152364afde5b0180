title: Day 1
submissions: handins
problems:
  triangle:
    folder: triangle
    takes: programs
    subtasks:
      small: {points: 40, cases: 1-2}
      large: {points: 60, cases: 3}
