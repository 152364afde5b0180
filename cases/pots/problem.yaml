problem_format_version: 2025-09
type: scoring
name: Pots
uuid: 305f3cb5-a77e-3336-a597-84e9e9f53d7f
keywords: [jury-pots]
limits:
  time_limit: 1
  memory: 256
  output: 8
