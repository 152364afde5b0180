# yaml-language-server: $schema=../../docs/jury.schema.json
title: Spring Round
submissions: handins
layout: "{room}/{contestant}"
roster: roster.csv
public_columns: [division]
adjustments:
  - {contestant: narrow, add: -10, why: Handed in late}
problems:
  gap:
    folder: problems/gap
    takes: programs
    time: 1
    memory: 256
    compare: lines
    subtasks:
      sorted: {points: 20, cases: 1-2}
      small: {points: 30, cases: 1-4}
      large: {points: 50, cases: "big*", requires: [small]}
  split:
    folder: problems/split
    takes: programs
    io: {input: split.in, output: split.out}
    checker: {source: problems/split/check.py, protocol: cms}
    subtasks:
      even: {points: 40, cases: 1-2, scoring: min}
      any: {points: 60, cases: 3-5, scoring: sum}
