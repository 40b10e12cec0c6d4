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
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets:
      - comments
      - std-error-handling
    paths:
      - node_modules
    rules:
      # Word lists of other languages look like misspelt English.
      - path: internal/cards/
        linters: [misspell]
formatters:
  enable:
    - gofmt
run:
  allow-parallel-runners: true
