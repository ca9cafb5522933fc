# Vehicles for Aberrant 2.0, a fan revision of Aberrant. An unofficial play aid, not under Ballistic's license.

dice:
  success: 7 # the lowest face of a d10 that succeeds
  # The optional rule for huge pools: each block of dice becomes that many successes, until `keep` or fewer are left.
  keep: 20
  block: {dice: 10, successes: 4}
  rerolled-block: {dice: 20, successes: 9}

# By the percentage of health levels lost: `up-to` includes its figure and `under` does not.
# Penalties are totals of added difficulty: on all rolls, on maneuver rolls, and on top of either at maximum speed.
# hours: to repair one level.
states:
  cosmetic: {name: Cosmetic, up-to: 25, hours: 1}
  light: {name: Light, up-to: 50, maneuver: 1, at-max-speed: 1, hours: 2}
  heavy: {name: Heavy, up-to: 75, all-rolls: 1, maneuver: 2, at-max-speed: 1, hours: 4}
  critical: {name: Critical, under: 100, all-rolls: 2, maneuver: 4, safe-speed-only: true, hours: 8}
  disabled: {name: Disabled, up-to: 150, runs: false, hours: 24}
  destroyed: {name: Destroyed, runs: false}

damage:
  bashing-per-level: 2 # levels of bashing that cost a vehicle one health level
  most-extra: 5 # extra attack successes that add damage
  adds-per-scale: 3 # adds needed, for each point of the target's Scale, to count as larger
  adds-bonus: 1 # how much larger
  halved-from: 2 # a source this many Scales smaller has its damage divided by `halved-by`
  halved-by: 2
  pinprick-from: 4 # and one this many smaller deals no more than `pinprick`
  pinprick: 1

ramming:
  difficulty: 1
  safe-dice: 5 # at or below the rammer's safe speed
  fast-dice: 10 # above it
  most-multiplier: 3 # of those dice, from the difference in Scale
  scale-adds: 2 # adds, on top of the vehicle's Scale
  armor-per-die: 2
  armor-per-add: 5
  # Every step that the speed reaches, in km/h, applies.
  velocity:
    - {from: 50, dice: 5, adds: 2}
    - {from: 101, dice: 5, adds: 3}
    - {from: 201, lethal: true}
    - {from: 1001, dice: 10, adds: 5}
    - {from: 5001, dice: 10, adds: 5}

# up-to is the mass in whole kilograms.
scales:
  - {scale: 0, up-to: 199, such-as: "Person, motorcycle"}
  - {scale: 1, up-to: 1000, such-as: "Compact, powered suit, skimmer"}
  - {scale: 2, up-to: 10000, such-as: "Car, truck, mecha, assault skimmer"}
  - {scale: 3, up-to: 100000, such-as: "Tank, fighter, small airliner"}
  - {scale: 4, up-to: 1000000, such-as: "Jumbo jet, spaceplane"}
  - {scale: 5, up-to: 10000000, such-as: "Corvette, small frigate"}
  - {scale: 6, up-to: 100000000, such-as: "Destroyer, cruiser"}
  - {scale: 7, up-to: 1000000000, such-as: "Battleship, carrier"}
  - {scale: 8, up-to: 10000000000}
  - {scale: 9, up-to: 100000000000, such-as: Space station}
  - {scale: 10, up-to: 1000000000000}

# speeds: km/h, and meters a round. maneuver: dice on control rolls.
# track: health levels, or the boxes of an old-style track, which are added up.
# stealth: difficulty added to spot or attack it; missile-stealth is the same, but hinders no attack except a missile.
# sensors: dice added to its awareness and attack rolls. assistance: taken off its multiple action penalty.
# ai: its own pilot's Initiative and dice, and whether it can be driven by remote control.
vehicles:
  # Cars
  compact-car:
    name: Compact Car
    speeds: {safe: 75, safe-meters: 60, max: 150, max-meters: 120}
    maneuver: 0
    passengers: 3
    armor: 6
    scale: 1
    track: 20
  midsize-car:
    name: Midsize Car
    speeds: {safe: 75, safe-meters: 60, max: 250, max-meters: 200}
    maneuver: 1
    passengers: 4
    armor: 8
    scale: 2
    track: 25
  large-car:
    name: Large Car
    speeds: {safe: 75, safe-meters: 60, max: 200, max-meters: 160}
    maneuver: 0
    passengers: 5
    armor: 8
    scale: 2
    track: 30
  sports-car:
    name: Sports Car
    speeds: {safe: 150, safe-meters: 120, max: 300, max-meters: 240}
    maneuver: 2
    passengers: 0–2
    armor: 7
    scale: 1
    track: 25

  # Trucks and Bikes
  motorcycle:
    name: Motorcycle
    speeds: {safe: 50, safe-meters: 40, max: 150, max-meters: 120}
    maneuver: 2
    passengers: 0–1
    armor: 4
    scale: 0
    track: 12
  small-truck:
    name: Small Truck
    speeds: {safe: 50, safe-meters: 40, max: 150, max-meters: 120}
    maneuver: -1
    passengers: 2
    armor: 8
    scale: 2
    track: 32
  large-truck:
    name: Large Truck
    speeds: {safe: 50, safe-meters: 40, max: 150, max-meters: 120}
    maneuver: -2
    passengers: 2
    armor: 10
    scale: 2
    track: 36

  # Civilian Aviation
  small-prop-plane:
    name: Small Prop Plane
    speeds: {safe: 220, safe-meters: 175, max: 650, max-meters: 520}
    maneuver: 1
    passengers: 4
    armor: 6
    scale: 2
    track: 30
  large-prop-plane:
    name: Large Prop Plane
    speeds: {safe: 540, safe-meters: 430, max: 760, max-meters: 600}
    maneuver: -2
    passengers: 40
    armor: 8
    scale: 3
    track: 40
  small-jet-aircraft:
    name: Small Jet Aircraft
    speeds: {safe: 600, safe-meters: 480, max: 900, max-meters: 720}
    maneuver: 1
    passengers: 6
    armor: 6
    scale: 3
    track: 40
  jumbo-jet:
    name: Jumbo Jet
    speeds: {safe: 600, safe-meters: 480, max: 900, max-meters: 720}
    maneuver: -5
    passengers: 300
    armor: 9
    scale: 4
    track: 75
  civilian-helicopter:
    name: Civilian Helicopter
    speeds: {safe: 200, safe-meters: 160, max: 400, max-meters: 320}
    maneuver: 3
    passengers: 4
    armor: 6
    scale: 2
    track: 28

  # Military Aircraft
  strike-aircraft:
    name: Strike Aircraft
    speeds: {safe: 600, safe-meters: 480, max: 1000, max-meters: 800}
    maneuver: 3
    passengers: 0
    armor: 15
    scale: 3
    track: [10, 10, 10, 5]
    weapons: 6 hardpoints, 30mm rotary cannon
  fighter-aircraft:
    name: Fighter Aircraft
    speeds: {safe: 1000, safe-meters: 800, max: 2500, max-meters: 2000}
    maneuver: 3
    passengers: 0
    armor: 9
    scale: 3
    track: [10, 5, 5, 5]
    weapons: 6 hardpoints, 20mm rotary cannon
    stealth: 1
    sensors: 1
  advanced-fighter:
    name: Advanced Fighter
    speeds: {safe: 1000, safe-meters: 800, max: 3000, max-meters: 2400}
    maneuver: 4
    passengers: 0
    armor: 9
    scale: 3
    track: [10, 5, 5, 5]
    weapons: 6 hardpoints, 20mm rotary cannon
    missile-stealth: 2
    sensors: 2
    assistance: 1
    initiative: 3
  superfighter:
    name: Superfighter
    speeds: {safe: 1500, safe-meters: 1200, max: 4500, max-meters: 3600}
    maneuver: 5
    passengers: 0
    armor: 9
    scale: 3
    track: [10, 5, 5, 5]
    weapons: 8 hardpoints, tactical laser
    stealth: 3
    sensors: 3
    assistance: 2
    initiative: 5
  bomber:
    name: Bomber
    speeds: {safe: 1000, safe-meters: 800, max: 2000, max-meters: 1600}
    maneuver: -3
    crew: 4
    armor: 10
    scale: 4
    track: [10, 10, 10, 5]
    weapons: 20 hardpoints
    stealth: 2
    assistance: 2
  ucav:
    name: UCAV
    speeds: {safe: 600, safe-meters: 480, max: 1000, max-meters: 800}
    maneuver: 3
    passengers: 0
    armor: 9
    scale: 3
    track: [5, 5, 5, 5]
    weapons: 4 hardpoints
    missile-stealth: 2
    sensors: 3
    ai: {initiative: 15, dice: 6}

  # Military VTOLs
  attack-helicopter:
    name: Attack Helicopter
    speeds: {safe: 250, safe-meters: 200, max: 450, max-meters: 360}
    maneuver: 3
    passengers: 0
    armor: 18
    scale: 3
    track: [10, 5, 5, 5]
    weapons: 30mm cannon, 8 hardpoints
    sensors: 1
    assistance: 1
  transport-helicopter:
    name: Transport Helicopter
    speeds: {safe: 200, safe-meters: 160, max: 400, max-meters: 320}
    maneuver: 0
    passengers: 10
    armor: 15
    scale: 3
    track: [5, 5, 5, 5]
    weapons: 2 miniguns (one each side), 4 hardpoints

  # Military Ground Vehicles
  apc:
    name: APC
    speeds: {safe: 30, safe-meters: 24, max: 60, max-meters: 48}
    maneuver: -2
    passengers: 10
    armor: 18
    scale: 3
    track: [10, 10, 5, 5]
    weapons: 2 light MGs, vehicle grenade launcher
  infantry-combat-vehicle:
    name: Infantry Combat Vehicle
    speeds: {safe: 50, safe-meters: 40, max: 80, max-meters: 64}
    maneuver: -3
    passengers: 7
    armor: 20
    scale: 3
    track: [15, 10, 5, 5]
    weapons: 2 heavy MGs, 30mm cannon, 2 missile-only hardpoints
    or-weapons: 2 heavy MGs, 105mm cannon
  light-tank:
    name: Light Tank
    speeds: {safe: 50, safe-meters: 40, max: 100, max-meters: 80}
    maneuver: -2
    passengers: 0
    armor: 18
    scale: 3
    track: [15, 10, 5, 5]
    weapons: 2 heavy MGs, 105mm cannon
  main-battle-tank:
    name: Main Battle Tank
    speeds: {safe: 50, safe-meters: 40, max: 80, max-meters: 64}
    maneuver: -3
    passengers: 0
    armor: 25
    scale: 3
    track: [15, 10, 10, 10]
    weapons: 2 heavy MGs, tank railgun
    or-weapons: heavy MG, 120mm cannon, 2 vehicle grenade launchers

  # Combat Robots
  danguard:
    name: Danguard
    speeds: {safe: 30, safe-meters: 24, max: 50, max-meters: 40}
    maneuver: 1
    passengers: 0
    armor: 20
    scale: 2
    track: [5, 5, 5, 5]
    weapons: >-
      30mm autocannon, vehicle grenade launcher, 2 linked light MGs (one action fires both),
      anti-vehicle vibroblade (Strength + 7L, AP 3)
    sensors: 3
    ai: &robot {initiative: 13, dice: 6, remote: true}
    extra-actions: 2
    note: Strength 16 [4], with arms and legs for hand-to-hand maneuvers
  gunsen:
    name: Gunsen
    speeds: {safe: 30, safe-meters: 24, max: 60, max-meters: 48}
    maneuver: 2
    passengers: 0
    armor: 12
    scale: 1
    track: [5, 3, 2, 2]
    weapons: vehicle grenade launcher, light MG, vibroblade (Strength + 5L, AP 2)
    or-weapons: portable laser, light MG, vibroblade, and a multitasking computer for 1 extra action a turn
    sensors: 3
    ai: *robot
    assistance: 2
    note: Strength 10
  cybertank:
    name: Cybertank
    speeds: {safe: 60, safe-meters: 48, max: 90, max-meters: 72}
    maneuver: -2
    passengers: 0
    armor: 35
    scale: 3
    track: [20, 20, 10, 10]
    weapons: >-
      tank railgun, 2 point-defense masers (which can defend against missiles),
      2 vehicle grenade launchers
    sensors: 3
    ai: *robot
    extra-actions: 3
