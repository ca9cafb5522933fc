seconds: 2             # game time in one turn

phases:
  speed: {name: Speed Phase, does: "Speed up, slow down or hold your speed. Nitrous, turbos and superchargers act now."}
  action: {name: Action Phase, does: "Spend handling dice on maneuvers, fire weapons and use equipment."}

# Each driver rolls once a game and adds Drive. Every point over `dice-above` is one more handling die.
reflex: {roll: 1d, dice-above: 4}

handling:
  lost-per-blowout: {one-die: 1, two-dice: 2}   # by the choice of the `blowout` switch
  lost-while-stunned: 4
  smallest-pool: 1

action-points: 2
points-lost-while-stunned: 2
actions:
  simple: {name: Simple action, points: 1, example: Make one attack}
  complex: {name: Complex action, points: 2, example: Aim at one part of a car}
  full-turn: {name: Full-turn action, points: 2, example: Clear a jammed gun, allows-maneuvers: false}

# Samples for the referee to judge other things by. A row without `hp` explains itself in `note`.
# Where the catalogue has the figure, `play` is its path, and `hp` is only what the original lists among its samples.
objects:
  human: {name: Human, hp: 5}
  midsize: {name: Midsize car, hp: 50, play: catalogue.bodies.midsize.hp}
  steel-armor: {name: One layer of steel armor, hp: 5, play: catalogue.materials.steel.hp}
  tire: {name: Tire, hp: 10, play: catalogue.tires.standard.hp}
  large-motor: {name: Large motor, hp: 14, play: catalogue.motors.large.hp}
  350ci-engine: {name: 350ci engine, hp: 20, play: catalogue.engines.350ci.hp}
  light-gun: {name: "Light or medium machine gun, or auto-shotgun", hp: 10, play: catalogue.guns.mmg.hp}
  heavy-gun: {name: "Heavy machine gun, autocannon or grenade launcher", hp: 15, play: catalogue.guns.hmg.hp}
  rocket-or-mine: {name: Rocket or mine, hp: 5, play: catalogue.rockets.light-rocket.hp}
  brick-wall: {name: "Brick wall, one brick thick", hp: 25}
  concrete-barrier: {name: Concrete barrier, hp: 30}
  metal-guardrail: {name: Metal guardrail, hp: 15}
  plywood: {name: Inch-thick plywood, hp: 5}
  wooden-fence: {name: Wooden fence, hp: 5}
  metal-fence: {name: Metal fence, hp: 10}
  small-tree: {name: Small tree, hp: 10}
  medium-tree: {name: Medium tree, hp: 20}
  large-tree: {name: Large tree, hp: 30}
  wrecked-vehicle: {name: Wrecked vehicle, note: Half its original HP}
  refrigerator: {name: Refrigerator, hp: 25}

# `hr` is what this edition plays with, and `printed` is the older figure that the original lists.
hit-ratings:
  human: {name: Human, hr: 4, printed: 10}
  car-rear: {name: "Unarmored midsize or sedan, rear", hr: 0, printed: 6}
  car-side: {name: "Unarmored midsize or sedan, side", hr: 0, printed: 5}
  armored-car-rear: {name: "Midsize or sedan, rear with 6 layers of armor", hr: 0, printed: 12}
  armored-car-side: {name: "Midsize or sedan, side with 4 layers of armor", hr: 0, printed: 10}
  oil-drum: {name: Oil drum, hr: 6, printed: 12}
