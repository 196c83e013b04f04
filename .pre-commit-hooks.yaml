- id: svlint
  name: svlint
  description: Proofreads Swedish documents and interface strings.
  language: golang
  entry: svlint check
  args: [--]
  files: (?i)\.(md|markdown|mdown|mkd|qmd|rmd|mdx|txt|text|html|htm|xhtml|rst|rest|adoc|asciidoc|asc|tex|ltx|po|typ|org|vtt|srt|ipynb|json|arb|yml|yaml|xml|xlf|xliff|resx|resw|ts|properties|ftl|strings)$
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: svlint-comments
  name: svlint (comments)
  description: Proofreads Swedish comments in source code. Needs comments = true in svlint.toml.
  language: golang
  entry: svlint check
  args: [--]
  files: (?i)\.(c|h|cc|cpp|cxx|hh|hpp|cs|css|scss|less|dart|go|java|js|jsx|mjs|cjs|kt|kts|lua|php|py|pyi|r|rb|rs|scala|sh|bash|zsh|sql|swift|ts|tsx|mts|cts)$
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: svlint-commit-message
  name: svlint (commit message)
  description: Proofreads a Swedish commit message.
  language: golang
  entry: svlint check
  stages: [commit-msg]
  minimum_pre_commit_version: 3.2.0
