version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - intrange
    - nolintlint
    - unconvert
    - usetesting
    - wastedassign
  settings:
    errcheck:
      # A bufio.Writer keeps its first error for Flush.
      exclude-functions: [(*bufio.Writer).Write, (*bufio.Writer).WriteByte, (*bufio.Writer).WriteString]
  exclusions:
    # Printing, and closing or removing on the way out, have no better answer to an error.
    presets: [std-error-handling]
    paths: [node_modules]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
