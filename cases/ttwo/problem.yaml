problem_format_version: 2025-09
type: scoring
name: The Tamworth Two
uuid: e031836d-9b28-3cd2-af06-bbd871b442d9
keywords: [jury-ttwo]
limits:
  time_limit: 1
  memory: 256
  output: 8
