name: Jury
description: Grades a repository of solutions, and fails if one is wrong or a pull request makes one worse.

inputs:
  submissions:
    description: The folder of solutions.
    required: true
  problems:
    description: A problem's folder, a folder of them, or a contest file.
    default: jury.yaml
  options:
    description: More options for jury grade, one on each line, such as --time-limit=2.
    default: ""
  fail-on:
    description: wrong, worse, reject or nothing. By default worse where there is a base, and otherwise wrong.
    default: ""
  base:
    description: The commit whose problems judge the solutions, and whose results they are compared with.
    # A pull request is checked out as merged, so the first parent is the branch that it goes into.
    default: ${{ github.event_name == 'pull_request' && 'HEAD^1' || '' }}
  packages:
    description: Ubuntu packages to install on a hosted runner, such as fp-compiler.
    default: ""
  checkout:
    description: false if an earlier step has checked out the repository, with the base.
    default: "true"

outputs:
  site:
    description: The folder that jury publish wrote. It has no secret case.
    value: ${{ steps.prepare.outputs.home }}/site

runs:
  using: composite
  steps:
    - id: prepare
      name: Prepare
      shell: bash
      run: |
        if [ "$GITHUB_EVENT_NAME" = pull_request_target ]; then
          echo "::error::Run Jury on pull_request. pull_request_target would put the repository's secrets beside a stranger's code."
          exit 2
        fi
        cd "$GITHUB_ACTION_PATH"
        sources=$(find jury pom.xml .mvn {solver,grader}/{pom.xml,src/main} cases -type f -print0 |
          LC_ALL=C sort --zero-terminated | xargs --null sha256sum | sha256sum)
        {
          echo "home=$RUNNER_TEMP/jury"
          echo "sources=${sources%% *}"
        } >>"$GITHUB_OUTPUT"

    - if: inputs.checkout == 'true'
      uses: actions/checkout@v6
      with:
        fetch-depth: 2
        persist-credentials: false

    # A hosted machine is thrown away after the job. Any other is left as its owner set it up.
    - id: install
      name: Install the sandbox
      if: runner.environment == 'github-hosted' && !job.container.id
      shell: bash
      env:
        PACKAGES: ${{ inputs.packages }}
      run: |
        read -r -d '' -a packages <<<"$PACKAGES" || true
        sudo apt-get update --quiet
        sudo apt-get install --quiet --yes --no-install-recommends -- bubblewrap libseccomp-dev "${packages[@]}"
        # From Ubuntu 24.04, only a program with a profile may make user namespaces.
        if ! bwrap --unshare-all --ro-bind / / true 2>/dev/null; then
          echo 'abi <abi/4.0>, profile jury-bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' |
            sudo apparmor_parser --replace || echo "Bubblewrap cannot be used here, so Jury will try Landlock."
        fi

    - id: built
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.prepare.outputs.home }}/program
        key: jury-program-${{ steps.prepare.outputs.sources }}

    - id: build
      name: Build Jury
      if: steps.built.outputs.cache-hit != 'true'
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        mvn --batch-mode --quiet -Dquick --projects grader --also-make package
        install -D jury "$RUNNER_TEMP/jury/program/jury"
        install -D --mode 644 grader/target/jury.jar "$RUNNER_TEMP/jury/program/lib/jury.jar"

    # A pull request reads the caches, and never writes them.
    - if: steps.built.outputs.cache-hit != 'true' && contains(fromJSON('["push", "schedule", "workflow_dispatch"]'), github.event_name)
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.prepare.outputs.home }}/program
        key: ${{ steps.built.outputs.cache-primary-key }}

    - id: runs
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.prepare.outputs.home }}/cache
        key: jury-runs-${{ runner.arch }}-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: jury-runs-${{ runner.arch }}-${{ github.job }}-

    - id: grade
      name: Grade
      shell: bash
      env:
        SUBMISSIONS: ${{ inputs.submissions }}
        PROBLEMS: ${{ inputs.problems }}
        OPTIONS: ${{ inputs.options }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASE: ${{ inputs.base }}
      run: |
        home=$RUNNER_TEMP/jury
        JURY=$home/program/jury XDG_CACHE_HOME=$home/cache SITE=$home/site "$GITHUB_ACTION_PATH/packaging/gate"

    - if: ${{ !cancelled() && steps.grade.outcome != 'skipped' && contains(fromJSON('["push", "schedule", "workflow_dispatch"]'), github.event_name) }}
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.prepare.outputs.home }}/cache
        key: ${{ steps.runs.outputs.cache-primary-key }}
