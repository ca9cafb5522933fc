format: jb-book
root: book/index
parts:
  - caption: Rules
    chapters:
      - file: book/rules/speed
