# Grades in eight parallel jobs and merges them. See ../ci/gitlab-ci.yml for the layout.
default:
  image: debian:12
  before_script:
    - apt-get install --yes --no-install-recommends ./packages/*.deb

# Jury and the compilers are fetched once, so that every shard has the same versions.
toolchain:
  variables:
    GIT_SUBMODULE_STRATEGY: normal
  before_script:
    - apt-get update
  script:
    - mkdir -p packages/partial
    - >-
      apt-get install --yes --download-only --no-install-recommends -o "Dir::Cache::archives=$PWD/packages"
      default-jdk-headless g++ libseccomp-dev python3 fp-compiler
    - apt-get install --yes --no-install-recommends default-jdk-headless maven
    - mvn --batch-mode --quiet --file jury -Dquick --projects packaging --also-make package
    - cp jury/packaging/target/*.deb packages
  artifacts:
    expire_in: 1 day
    paths: [packages/*.deb]

grade:
  needs: [toolchain]
  parallel: 8
  retry:
    max: 2
    when: runner_system_failure
  script:
    - jury grade submissions --cases cases --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --report "shard-$CI_NODE_INDEX.json"
  artifacts:
    # Shards hold the secret cases, so only the next job may fetch them.
    access: none
    when: always
    expire_in: 1 day
    paths: [shard-*.json]

merge:
  needs: [toolchain, grade]
  # A failure of the judge fails its job, but still leaves a shard to merge.
  when: always
  script:
    - jury merge shard-*.json --report report.json || test $? = 3
    - jury publish report.json --out site
  artifacts:
    paths: [site/]
    reports:
      junit: site/junit.xml
