collisions:
  # speed         the collision speed: the sum of the two speeds, their difference, or the striker's own
  # speed-share   multiplies that speed, and factor multiplies the damage
  # strikes-with  the striker's facing, and strikes the other car's; `side` is left or right
  # table         the crash table for the car that is struck; with `crashes`, it gets no check
  # after         the new speeds: the faster car keeps the difference, both take the average, or the striker stops
  # shunts        the struck car is pushed as far as the striker's shunt, and the striker goes this share of it
  kinds:
    head-on: {name: Head-on, speed: sum, strikes-with: front, strikes: front, after: difference}
    t-bone: {name: T-bone, speed: difference, factor: 1.5, strikes-with: front, strikes: side, stuns: true, after: stop}
    rear-end: {name: Rear-end, speed: difference, strikes-with: front, strikes: rear, table: 2, after: average}
    sideswipe: {name: Sideswipe, speed: difference, speed-share: 1/2, strikes-with: side, strikes: side, shunts: 1/2}
    rear-corner:
      name: Rear-corner sideswipe
      speed: difference
      speed-share: 1/2
      strikes-with: side
      strikes: side
      table: 2
      crashes: true
      harder-shunt: 1    # added to the difficulty of the striker's shunt
    fixed-object: {name: Fixed object, speed: own, strikes-with: front, strikes: front, after: stop}

  # Ram damage is multiplied by the striker's factor, by its weight in pounds.
  weights:
    - {up-to: 1999, factor: 0.5}
    - {up-to: 2999, factor: 0.75}
    - {up-to: 3999, factor: 1}
    - {up-to: 4999, factor: 1.25}
    - {up-to: 5999, factor: 1.5}
    - {up-to: 6999, factor: 1.75}
    - {factor: 2}

  injury-over: 10        # a car that takes more than this hurts everyone inside, by injury-share of it
  injury-share: 1/4
  stun: 1d               # for those on the side that is T-boned, plus 1 for each full stun-step mph over stun-over
  stun-over: 50
  stun-step: 10
  average-to: 5          # an average speed is rounded down to a multiple of this
  breaking-slows: 10     # mph lost in smashing through an object
