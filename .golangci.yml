version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - unconvert
    - usetesting
  settings:
    errcheck:
      # These record a problem, and return it only so that a hint can be added.
      exclude-functions:
        - (*github.com/osr/osr/internal/shape.Binder).Fail
        - (*github.com/osr/osr/internal/shape.Binder).Report
        - (*github.com/osr/osr/internal/tree.Problem).Hint
        - (*github.com/osr/osr/internal/library.textMap).fault
        - (*github.com/osr/osr/internal/library.builder).refuse
    misspell:
      ignore-rules:
        - spectre
  exclusions:
    presets:
      - std-error-handling
