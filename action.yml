name: svlint
description: Proofreads Swedish documents, and annotates the pull request.

inputs:
  paths:
    description: The files, folders and patterns to check, one a line. An empty list checks nothing, and deleted files are skipped.
    default: .
  changed:
    description: If true, a pull request answers only for what it changes. Other events check everything.
    default: "false"
  args:
    description: Further flags for svlint check, with spaces between them.
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v7
      with:
        go-version: "1.26"
        check-latest: true
        cache: false
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action"
      env:
        SVLINT_PATHS: ${{ inputs.paths }}
        SVLINT_CHANGED: ${{ inputs.changed }}
        SVLINT_BASE: ${{ github.event.pull_request.base.sha }}
        SVLINT_ARGS: ${{ inputs.args }}
