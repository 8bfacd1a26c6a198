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
        - (*github.com/osr/osr/engine/pack/shape.Binder).Fail
        - (*github.com/osr/osr/engine/pack/shape.Binder).Report
        - (*github.com/osr/osr/engine/pack/tree.Problem).Hint
        - (*github.com/osr/osr/engine/pack.textMap).fault
        - (*github.com/osr/osr/engine/pack.drawing).fault
        - (*github.com/osr/osr/engine/pack.builder).refuse
    misspell:
      ignore-rules:
        - spectre
  exclusions:
    presets:
      - std-error-handling
