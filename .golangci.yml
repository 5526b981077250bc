version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  exclusions:
    presets:
      # Closing a file that was only read, and printing to a bufio.Writer whose Flush is checked.
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
