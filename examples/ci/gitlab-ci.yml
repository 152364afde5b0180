# Grades submissions/ on cases/ and publishes the results. Save it as .gitlab-ci.yml, in a private
# project that has Jury's source in jury/, for instance as a submodule. It needs no privileged runner.
grade:
  image: debian:12
  variables:
    GIT_SUBMODULE_STRATEGY: normal
  before_script:
    - apt-get update
    - apt-get install --yes --no-install-recommends default-jdk-headless maven g++ libseccomp-dev python3 fp-compiler
  script:
    # Exit code 3, a failure of the judge, fails the job but still leaves a report to show.
    - jury/jury grade submissions --cases cases --report report.json || status=$?
    - jury/jury publish report.json --out site
    - cat site/summary.md
    - exit "${status:-0}"
  artifacts:
    # Only site/ is uploaded: report.json holds the secret cases.
    when: always
    expose_as: results
    paths: [site/]
    reports:
      junit: site/junit.xml
