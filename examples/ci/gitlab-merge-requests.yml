# Guards a repository of solutions, also against merge requests from forks. Save it as
# .gitlab-ci.yml, with the address of your copy of Jury and a commit of it.
# Give the project no unprotected variable that is secret: this job runs strangers' code.
gate:
  image: debian:12
  timeout: 30 minutes
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    JURY_REPOSITORY: https://example.org/OWNER/jury.git
    JURY_COMMIT: COMMIT
    SUBMISSIONS: solutions
    PROBLEMS: problems
    OPTIONS: --only=programs
    GIT_DEPTH: "0"
  before_script:
    - apt-get update
    - apt-get install --yes --no-install-recommends git ca-certificates default-jdk-headless maven g++ libseccomp-dev python3
  script:
    # Jury is no submodule here, since a merge request could replace that.
    - source=$(mktemp --directory)
    - git clone --quiet "$JURY_REPOSITORY" "$source"
    - git -C "$source" checkout --quiet "$JURY_COMMIT"
    # The base is the tip of the target branch, and not the older commit that the author began from.
    - |
      if [ -n "${CI_MERGE_REQUEST_PROJECT_URL:-}" ]; then
        git fetch --quiet "${CI_MERGE_REQUEST_PROJECT_URL/:\/\//://gitlab-ci-token:$CI_JOB_TOKEN@}.git" \
          "refs/heads/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
        BASE=$(git rev-parse FETCH_HEAD)
        export BASE
        git -c user.name=gate -c user.email=gate@example.org merge --quiet --message Merge "$BASE"
      fi
    - rm -rf site
    - '"$source/packaging/gate"'
  artifacts:
    when: always
    expose_as: results
    paths: [site/]
    reports:
      junit: site/junit.xml
