fire:
  # The highest roll that puts a fire out, by the choice of the `fire` switch.
  out-on: {smolders: 1, dies-quickly: 3, burns-on: 1}
  explodes-at: 5         # the turn of a fire on which the car explodes
  tank-delay: 1d         # turns until a regular fuel tank follows it
  cook-off-factor: 2     # times the damage of one round, for a blast weapon other than a rocket

engine:
  roll: 2d-3
  damage-step: 5         # 1 is added for each full step of the damage just taken
  coasting: 5            # mph that a car without power loses each turn
  # The Engine Damage Table. Turns are the car's own.
  #
  # to-hit, turns            a penalty on forward attacks, and how long it lasts
  # reroll, reroll-minutes   rolled on this table again, each time the engine has run that long; 0 means every turn
  # acceleration, top-speed  mph lost every turn
  # again-from               roll once more, and ignore anything lower than this
  # fails-on, turbo-fails-on after `grace` turns, a die each turn destroys the running engine on this or more
  # power-for                turns until the car loses power
  # leak                     a die on each of that many turns; `needs` of them showing `on` or more start its fire
  # fire                     starts at once; with no burn-time, it burns until it is put out
  # repair, repair-cost      the difficulty, and the cost as a share of the engine's price
  table:
    - up-to: 2
      result: smoke
      name: Black smoke
      summary: Smoke pours over the windshield and spoils forward attacks.
      to-hit: -2
      turns: 2
    - up-to: 3
      result: minor-damage
      name: Minor damage
      summary: The engine will last the fight, but may worsen on a long drive.
      reroll: 2d-6
      reroll-minutes: 60
      repair: 10
    - up-to: 4
      result: significant-damage
      name: Significant damage
      summary: The engine will last the fight, but may worsen soon after.
      reroll: 2d-3
      reroll-minutes: 15
      repair: 14
    - up-to: 5
      result: transmission
      name: Failing transmission
      summary: Acceleration and top speed fall every turn, until the car loses power.
      acceleration: 5
      top-speed: 10
      repair: 20
    - up-to: 6
      result: severe-damage
      name: Severe damage
      summary: The engine rolls on this table again on every turn that it runs.
      reroll: 2d-2
      repair: 16
    - up-to: 7
      result: noises
      name: Scary noises
      summary: Roll once more, and only a worse result counts.
      again-from: 8
    - up-to: 8
      result: radiator
      name: Holed radiator
      summary: The engine boils over next turn, and may then seize on any turn that it runs.
      grace: 1
      fails-on: 6
      repair: 8
      repair-cost: 0.05
    - up-to: 9
      result: oil-system
      name: Oil system failure
      summary: The oil is gone next turn, and the engine may then seize on any turn that it runs.
      grace: 1
      fails-on: 6
      turbo-fails-on: 5
      repair: 16
      repair-cost: 0.1
    - up-to: 10
      result: fuel-system
      name: Fuel leak
      summary: The car will soon lose power, and the engine may catch fire.
      power-for: 1d+4
      leak: {turns: 3, "on": 6, needs: 2, fire: {damage: 2d+4, burn-time: 5}}
    - up-to: 11
      result: blown
      name: Blown engine
      summary: The engine bursts, harming nothing else, and can never be repaired.
      destroys: true
    - result: engine-fire
      name: Engine fire
      summary: The engine burns until someone spends a full turn putting it out.
      fire: {damage: 4d}
