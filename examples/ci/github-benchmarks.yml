# Tracks the benchmarks in a fork of Jury. Shared runners differ from day to day, so the base and the
# change are measured in one job, one after the other, and compared with each other.
name: Benchmarks
on: [pull_request]

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.base_ref }}
          path: base
      - run: base/bench/jmh run --out before.json
      - run: bench/jmh run --out after.json
      - name: Fail on a slowdown
        shell: bash
        run: bench/jmh compare before.json after.json --threshold 15 --chart chart.svg | tee -a "$GITHUB_STEP_SUMMARY"
      # JMH's own JSON, in time modes only, which trackers such as github-action-benchmark read.
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: benchmarks
          path: |
            before.json
            after.json
            chart.svg
