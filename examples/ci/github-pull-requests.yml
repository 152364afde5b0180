# Guards a repository of solutions, also against pull requests from forks. Save it in
# .github/workflows/, with the owner of your copy of Jury and a commit of it in the last step.
name: Solutions
on:
  pull_request:
  # These runs fill the caches that pull requests read.
  push:
    branches: [main]

# Give this workflow no secret and no other permission: it runs strangers' code.
permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: OWNER/jury@COMMIT
        with:
          submissions: solutions
          problems: problems
          options: --only=programs
