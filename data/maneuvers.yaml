least-drive: 1         # the Drive skill needed to try any maneuver

# A maneuver's difficulty is its own `difficulty`, plus the bend's if it `bends`, plus the skid's if it `skids`.
# `sideways` is in feet, and the car must be going faster than `over` mph.
kinds:
  bend: {name: Bend, bends: true}
  shunt: {name: Shunt, difficulty: 7, sideways: 10, over: 25}
  # `harder` replaces the difficulty when the `shunt` switch is set to harder-major.
  major-shunt: {name: Major shunt, difficulty: 6, harder: 9, sideways: 15, over: 25}
  swerve: {name: Swerve, difficulty: 7, bends: true, sideways: 10, over: 25}
  drift: {name: Drift, bends: true, skids: true, sideways: 10, over: 25}
  bootlegger: {name: Bootlegger's turn, difficulty: 12, spins: true}
  # `stops-by` is a skid angle, and `fails-into` a result on Crash Table 1.
  t-stop: {name: T-stop, difficulty: 10, stops-by: 90, fails-into: roll}

# By degrees turned. A sharper bend than the last row is a Bootlegger's turn.
bends:
  - {up-to: 15, difficulty: 1}
  - {up-to: 30, difficulty: 2}
  - {up-to: 45, difficulty: 3}
  - {up-to: 60, difficulty: 4}
  - {up-to: 75, difficulty: 5, ruling: bend-gap}   # the original has no such row
  - {up-to: 90, difficulty: 5}
  - {up-to: 105, difficulty: 6}
  - {up-to: 120, difficulty: 7}
  - {up-to: 135, difficulty: 8}
  - {up-to: 150, difficulty: 9}
  - {up-to: 165, difficulty: 10}

bend-multiplier: 2     # times the speed penalty, for anything that bends

evasion: {over: 25, sideways: 15}
