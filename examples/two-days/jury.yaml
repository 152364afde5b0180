# yaml-language-server: $schema=../../docs/jury.schema.json
title: Two-Day Olympiad
rounds: {day1: day1/jury.yaml, day2: day2/jury.yaml}
roster: roster.csv
public_columns: [group]
divisions: group
tie_breaks: [day2]
awards:
  Gold: {top: 1}
  Silver: {top: 2}
  Bronze: {score: 100}
