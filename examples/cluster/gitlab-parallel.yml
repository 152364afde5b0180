# Grades in eight parallel jobs and merges them. See ../ci/gitlab-ci.yml for the layout and runners.
default:
  image: debian:12
  before_script:
    - apt-get update
    - apt-get install --yes default-jdk-headless maven bubblewrap g++ libseccomp-dev python3 fp-compiler

variables:
  GIT_SUBMODULE_STRATEGY: normal

grade:
  parallel: 8
  retry:
    max: 2
    when: runner_system_failure
  script:
    - jury/jury grade submissions --cases cases --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --report "shard-$CI_NODE_INDEX.json"
  artifacts:
    # Shards hold the secret cases, so only the next job may fetch them.
    access: none
    when: always
    expire_in: 1 day
    paths: [shard-*.json]

merge:
  needs: [grade]
  # A failure of the judge fails its job, but still leaves a shard to merge.
  when: always
  script:
    - jury/jury merge shard-*.json --report report.json || test $? = 3
    - jury/jury publish report.json --out site
  artifacts:
    paths: [site/]
    reports:
      junit: site/junit.xml
