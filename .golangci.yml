version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - unconvert
    - usetesting
  settings:
    misspell:
      ignore-rules:
        - spectre
  exclusions:
    presets:
      - std-error-handling
