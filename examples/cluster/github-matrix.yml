# Grades in eight parallel jobs and merges them. See ../ci/github-actions.yml for the layout and for
# showing the results. Shards hold the secret cases, and anyone who can read the repository can
# download artifacts: use this only in a private repository that contestants cannot read.
name: Grade in shards
on: [workflow_dispatch]

permissions:
  contents: read

jobs:
  # Jury and the compilers are fetched once, so that every shard has the same versions.
  toolchain:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - name: Fetch the compilers, before anything else is installed
        run: |
          apt-get update
          mkdir -p /packages/partial
          apt-get install --yes --download-only --no-install-recommends -o Dir::Cache::archives=/packages \
            default-jdk-headless g++ libseccomp-dev python3 fp-compiler
          apt-get install --yes --no-install-recommends git ca-certificates default-jdk-headless maven
      - uses: actions/checkout@v6
        with:
          submodules: true
      - name: Build Jury
        run: |
          mvn --batch-mode --quiet --file jury -Dquick --projects packaging --also-make package
          mkdir packages && cp /packages/*.deb jury/packaging/target/*.deb packages
          tar --create --file packages.tar packages
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: packages.tar
          retention-days: 1

  grade:
    needs: toolchain
    runs-on: ubuntu-24.04
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - run: tar --extract --file packages.tar && apt-get install --yes --no-install-recommends ./packages/*.deb
      - env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: jury grade submissions --cases cases --shard "$SHARD/$SHARDS" --report "shard-$SHARD.json"
      # A failure of the judge fails the job, but still leaves a shard to merge.
      - uses: actions/upload-artifact@v7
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
    container: debian:12
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: tar --extract --file packages.tar && apt-get install --yes --no-install-recommends ./packages/*.deb
      - run: |
          jury merge shard-*.json --report report.json || [ $? = 3 ]
          jury publish report.json --out site
          cat site/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: results
          path: site
