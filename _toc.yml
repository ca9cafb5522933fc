format: jb-book
root: book/index
parts:
  - caption: Learn to play
    chapters:
      - file: book/learn/kit
      - file: book/learn/first-duel
  - caption: Rules
    chapters:
      - file: book/rules/dice-and-turn
      - file: book/rules/speed
      - file: book/rules/maneuvers
      - file: book/rules/space
      - file: book/rules/hazards
      - file: book/rules/losing-control
      - file: book/rules/collisions
      - file: book/rules/shooting
      - file: book/rules/armor-and-damage
      - file: book/rules/fire-and-engines
      - file: book/rules/dropped-weapons
      - file: book/rules/characters
      - file: book/rules/money-and-fame
  - caption: Garage
    chapters:
      - file: book/garage/building-a-car
      - file: book/garage/builder
      - file: book/garage/catalogue
      - file: book/garage/sample-cars
      - file: book/garage/personal-gear
      - file: book/garage/tuning
      - file: book/garage/playtest
  - caption: At the table
    chapters:
      - file: book/table/referee
      - file: book/table/fight
      - file: book/table/arena
      - file: book/table/scenarios
      - file: book/table/league
      - file: book/table/printables
      - file: book/table/saves
  - caption: Other games
    chapters:
      - file: book/other-games/head-on
      - file: book/other-games/top-secret
      - file: book/other-games/dark-future
      - file: book/other-games/wild-talents
      - file: book/other-games/aberrant
  - caption: Reference
    chapters:
      - file: book/reference/rulings
      - file: book/reference/glossary
      - file: book/reference/notebook
      - file: book/reference/changes
      - file: book/reference/setting
      - file: book/reference/credits
