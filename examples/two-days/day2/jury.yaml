title: Day 2
submissions: handins
problems:
  stairs:
    folder: stairs
    takes: programs
    subtasks:
      small: {points: 40, cases: 1-2}
      large: {points: 60, cases: 3}
