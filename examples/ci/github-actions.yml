# Grades submissions/ on cases/ and publishes the results. Save it in .github/workflows/, in a
# private repository that has Jury's source in jury/, for instance as a submodule.
name: Grade
on: [push, workflow_dispatch]

permissions:
  contents: read
  checks: write

jobs:
  grade:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: true
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Install what the runner lacks (only programs need this)
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap libseccomp-dev fp-compiler
          # Ubuntu lets only a program with a profile make user namespaces. Without it, Jury uses Landlock.
          echo 'abi <abi/4.0>, profile jury-bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' |
            sudo apparmor_parser --replace || true

      - name: Grade
        run: jury/jury grade submissions --cases cases --report report.json

      # Exit code 3, a failure of the judge, fails the job but still leaves a report to show.
      - name: Publish
        if: ${{ !cancelled() && hashFiles('report.json') != '' }}
        run: |
          jury/jury publish report.json --out site
          cat site/summary.md >> "$GITHUB_STEP_SUMMARY"

      - uses: mikepenz/action-junit-report@v6
        if: ${{ !cancelled() && hashFiles('site/junit.xml') != '' }}
        with:
          report_paths: site/junit.xml

      # Only site/ is uploaded: report.json holds the secret cases.
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && hashFiles('site/index.html') != '' }}
        with:
          name: results
          path: site
