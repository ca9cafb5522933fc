# A crash rolls `usual` dice, or `bad` dice if the check fell short by `bad-miss` or more.
dice: {usual: 2, bad: 3, bad-miss: 6}

# Crash Table 1, by the total rolled. A result that is not one of the `skids` below says what it `does`.
table-1:
  - {up-to: 2, result: trivial-skid, name: Trivial skid}
  - {up-to: 4, result: minor-skid, name: Minor skid}
  - {up-to: 6, result: moderate-skid, name: Moderate skid}
  - {up-to: 8, result: severe-skid, name: Severe skid}
  - {up-to: 10, result: spinout, name: Spinout, does: spin}
  - {up-to: 12, result: roll, name: Roll, does: roll}
  - {up-to: 14, result: burning-roll, name: Burning roll, does: roll, burns: true}
  - {result: vault, name: Vault, does: vault, burns: true}

# Crash Table 2. `swings` are `fishtails`, all to one side, and `then-table-1` adds a roll on Crash Table 1.
table-2:
  - {up-to: 4, result: minor-fishtail, name: Minor fishtail, swings: minor}
  - {up-to: 8, result: major-fishtail, name: Major fishtail, swings: major}
  - {up-to: 10, result: minor-fishtail-and-skid, name: Minor fishtail and skid, swings: minor, then-table-1: true}
  - {up-to: 14, result: major-fishtail-and-skid, name: Major fishtail and skid, swings: major, then-table-1: true}
  - {result: double-fishtail-and-skid, name: Double fishtail and skid, swings: [major, minor], then-table-1: true}

fishtails: {minor: 5, major: 10}   # feet that the rear of the car swings
left-up-to: 3                      # on one die; anything higher swings right

# Mildest first. Each skid is followed by all the milder ones, one a turn. `regain` is the difficulty of preventing it.
skids:
  trivial-skid: {feet: 5, angle: 30, regain: 7}
  minor-skid: {feet: 10, angle: 45, regain: 9}
  moderate-skid: {feet: 15, angle: 60, regain: 11}
  severe-skid: {feet: 20, angle: 75, regain: 13}

# `slows` is mph lost in every `skid-length` feet. `difficulty` counts only in a drift.
skid-length: 20
skid-angles:
  - {angle: 30, difficulty: 3, slows: 20, tire-damage: 0, to-hit: -1}
  - {angle: 45, difficulty: 5, slows: 30, tire-damage: 0, to-hit: -2}
  - {angle: 60, difficulty: 7, slows: 40, tire-damage: 1, to-hit: -3}
  - {angle: 75, difficulty: 9, slows: 50, tire-damage: 3, to-hit: -4}
  - {angle: 90, difficulty: 12, slows: 60, tire-damage: 5, to-hit: -5}

# After `slide` feet, each half-turn takes `half-turn` feet and `slows` the car by that many mph.
spinout: {slide: 15, half-turn: 20, slows: 65, tire-damage: 1d}

rollover:
  slows: 20            # mph a turn
  damage: 2d           # to the face that hits the ground
  tire-damage: 1d      # to every tire instead, when the car comes down on its wheels
  armor-over: 3        # more layers than this protect any face but the roof
  armor-leaves: 1/2    # the share of the damage that gets past such armor

fire: {damage: 1d, burn-time: 1}

# `share` is how much of its move the car flies, and how much of its speed it lands at.
vault: {tire-damage: 3d, share: 1/2, occupant-damage: 1}
