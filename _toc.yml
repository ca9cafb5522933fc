format: jb-book
root: book/index
parts:
  - caption: Rules
    chapters:
      - file: book/rules/dice-and-turn
      - file: book/rules/speed
      - file: book/rules/maneuvers
      - file: book/rules/hazards
      - file: book/rules/losing-control
  - caption: Reference
    chapters:
      - file: book/reference/rulings
      - file: book/reference/notebook
      - file: book/reference/changes
