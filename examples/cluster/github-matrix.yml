# Grades in eight parallel jobs and merges them. See ../ci/github-actions.yml for the layout and for
# showing the results. Shards hold the secret cases, and anyone who can read the repository can
# download artifacts: use this only in a private repository that contestants cannot read.
name: Grade in shards
on: [workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - name: Allow confinement
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap libseccomp-dev fp-compiler
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: >-
          jury/jury grade submissions --cases cases
          --shard ${{ matrix.shard }}/${{ strategy.job-total }} --report shard-${{ matrix.shard }}.json
      # A failure of the judge fails the job, but still leaves a shard to merge.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json
          overwrite: true
          retention-days: 1

  merge:
    needs: grade
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - run: |
          jury/jury merge shard-*.json --report report.json || [ $? = 3 ]
          jury/jury publish report.json --out site
          cat site/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: site
