- id: svlint
  name: svlint
  description: Checks the grammar of Swedish documents.
  language: golang
  entry: svlint check
  args: [--]
  files: (?i)\.(md|markdown|mdown|mkd|qmd|rmd|mdx|txt|text|html|htm|xhtml|rst|rest|adoc|asciidoc|asc|tex|ltx|po)$
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: svlint-commit-message
  name: svlint (commit message)
  description: Checks the grammar of a Swedish commit message.
  language: golang
  entry: svlint check
  stages: [commit-msg]
  minimum_pre_commit_version: 3.2.0
