version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    misspell:
      ignore-rules: [colour]
    revive:
      enable-default-rules: true
      rules:
        # Refusals are sentences that players read.
        - name: error-strings
          disabled: true
    staticcheck:
      checks: [all, -ST1005, -ST1000, -ST1003, -ST1020, -ST1021, -ST1022]
  exclusions:
    presets: [std-error-handling]
    rules:
      # A method that implements a documented interface needs no second comment.
      - linters: [revive]
        text: "exported: exported method"
        path: internal/
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
