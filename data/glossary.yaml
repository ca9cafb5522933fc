# The game's words, for the glossary, the search and the terms that explain themselves in the text.
#
# means      the definition, which may use {value} for a figure
# rule       the label of the section that it points to
# short      its abbreviations
# also       its other names and spellings
# searched   more words that lead a search to that section
# everyday   true for a word too common to mark in the text; its abbreviations are still marked
terms:
  acceleration:
    name: Acceleration
    searched: [accelerate, speed up, top speed]
    everyday: true
    rule: acceleration
    means: The most speed that a car can gain in one turn, in mph.
  action-point:
    name: Action point
    searched: [simple action, complex action, full-turn action]
    rule: actions
    means: What you spend to attack or to use equipment. You have {value}`turn.action-points` a turn. A simple action costs {value}`turn.actions.simple.points`, and a complex one {value}`turn.actions.complex.points`.
  aimed-shot:
    name: Aimed shot
    searched: [called shot, shoot the tires, shoot the driver]
    rule: aimed-shots
    means: An attack on one part of a car, such as a tire or the driver, at {value}`combat.targeting.aimed|signed` to hit.
  arc:
    name: Arc
    searched: [field of fire, firing arc]
    everyday: true
    rule: weapon-arcs
    means: The wedge in which a weapon can fire. A fixed weapon's is {value}`space.arcs.fixed`° to either side of where it points.
  armor:
    name: Armor
    also: [armour]
    everyday: true
    rule: armor
    means: Layers on one facing of a car. They may deflect a hit, and they take its damage before the hull does.
  armor-points:
    name: Armor Points
    short: [AP]
    rule: armor
    means: "The original's name for layers of armor. On ammunition, AP means armor-piercing instead: see pierce."
  bend:
    name: Bend
    searched: [corner, turning, steer]
    everyday: true
    rule: bend
    means: An ordinary corner. The sharper it is, the higher its difficulty.
  blast:
    name: Blast
    searched: [explosive, splash damage]
    everyday: true
    rule: blast
    means: A hit from a rocket, a mine or a grenade. Even when deflected, it deals {value}`combat.damage.deflected-blast|percent` of its damage.
  blowout:
    name: Blowout
    searched: [flat tire, puncture, lost tire]
    rule: damage-hazards
    means: The loss of a tire. It is a hazard, and it shrinks your handling pool.
  bootleggers-turn:
    name: Bootlegger's turn
    also: [bootlegger]
    searched: [U-turn, handbrake turn]
    rule: bootlegger
    means: A deliberate half-spin that stops the car facing the way it came. It is D{value}`maneuvers.kinds.bootlegger.difficulty`.
  braking:
    name: Braking
    also: [deceleration]
    searched: [slow down, decelerate]
    everyday: true
    rule: braking
    means: Shedding speed. Up to {value}`speed.braking.bands.1.up-to` mph a turn needs no check.
  bulk:
    name: Bulk
    short: [BU]
    searched: [encumbrance, carrying]
    everyday: true
    rule: bulk
    means: How awkward a piece of personal gear is to carry, counted in bulk units.
  burn-time:
    name: Burn Time
    rule: fire
    means: The number of turns for which a fire deals its damage.
  collision:
    name: Collision
    searched: [ram, ramming, head-on, T-bone, rear-end, sideswipe]
    everyday: true
    rule: collisions
    means: A car striking another car or an object. The damage depends on speed and weight.
  concealment:
    name: Concealment
    searched: [cover, hiding]
    everyday: true
    rule: targeting
    means: Something flimsy that hides a target, such as plywood. Shots at that target are at {value}`combat.targeting.concealment|signed`.
  counter-attack:
    name: Counter-attack
    also: [counterattack]
    searched: [return fire, shoot back]
    rule: counter-attacks
    means: Firing saved shots at whoever attacks you, once for each attack. You cannot also evade.
  course:
    name: Course
    everyday: true
    rule: courses
    means: The way that a car is going. It differs from the car's heading only in a slide.
  crash-table:
    name: Crash table
    searched: [failed check]
    rule: crash-tables
    means: What you roll on when you fail a handling check. Table 1 gives skids and rolls, and Table 2 gives fishtails.
  deflection:
    name: Deflection
    searched: [armor save, bounce]
    rule: deflection
    means: The defender's roll of one die for each hit, to see whether the armor turns it away.
  deflection-value:
    name: Deflection Value
    short: [DV]
    rule: deflection
    means: The number that a die must reach for armor to deflect a hit. Lower is better for the defender.
  difficulty:
    name: Difficulty
    searched: [target number]
    everyday: true
    rule: handling-check
    means: The total that a check must equal or beat, written with a capital D in front. It is not a kind of die.
  drift:
    name: Drift
    everyday: true
    rule: drift
    means: A swerve that ends in a skid, on purpose.
  drive:
    name: Drive
    searched: [driver skill]
    everyday: true
    rule: skills
    means: The skill that is added once to every handling check, and to the reflex roll.
  dropped-weapon:
    name: Dropped weapon
    rule: dropped-weapons
    means: Oil, spikes, smoke, mines or anything else that a dispenser leaves on the road.
  evasive-action:
    name: Evasive action
    also: [evasion]
    searched: [evade, dodge]
    rule: evasion
    means: Rolling saved handling dice and adding them to your Hit Rating against one attack.
  explosion:
    name: Explosion
    searched: [explode, blow up]
    everyday: true
    rule: explosions
    means: The end of a burning car, on turn {value}`combat.fire.explodes-at` of its fire.
  facing:
    name: Facing
    everyday: true
    rule: armor
    means: "One armored face of a car: the front, rear, left, right or underbody."
  fame:
    name: Fame
    searched: [prestige, reputation]
    everyday: true
    rule: fame
    means: A driver's renown, earned in fights. Enough of it attracts sponsors.
  firelink:
    name: Firelink
    searched: [linked weapons]
    rule: firelinks
    means: A link that fires several weapons as one attack.
  fishtail:
    name: Fishtail
    rule: fishtails
    means: A result on Crash Table 2, in which the rear of the car swings to one side.
  footprint:
    name: Footprint
    searched: [car size, base]
    rule: measuring-range
    means: The ground that a thing covers. A car's is {value}`space.sizes.car-length` by {value}`space.sizes.car-width` feet.
  gunnery:
    name: Gunnery
    rule: to-hit
    means: The skill that is added to each die when you fire a car's weapon.
  handling-check:
    name: Handling check
    also: [handling roll]
    searched: [control roll, maneuver roll]
    rule: handling-check
    means: Roll the handling dice that you choose to spend, add them up and add Drive. Equal or beat the difficulty to keep control.
  handling-dice:
    name: Handling dice
    short: [HD]
    also: [handling die, handling pool]
    rule: handling-dice
    means: The dice that you spend on maneuvers, hazards and evasion. They come back as each of your turns opens.
  handling-rating:
    name: Handling rating
    short: [HC]
    also: [handling class]
    rule: handling-dice
    means: The size of your pool of handling dice. Below zero, it is a penalty on every handling roll.
  hazard:
    name: Hazard
    everyday: true
    rule: hazards
    means: A handling check that is forced on you, by the road or by damage.
  heading:
    name: Heading
    everyday: true
    rule: courses
    means: The way that a car's nose points, in degrees clockwise from north.
  hit-points:
    name: Hit points
    short: [HP]
    searched: [health]
    everyday: true
    rule: hit-points
    means: How much damage a thing can take. The hull, the armor, each tire and each part have their own.
  hit-rating:
    name: Hit Rating
    short: [HR]
    rule: hit-rating
    means: The number that each attack die must reach, after bonuses and penalties.
  hull:
    name: Hull
    everyday: true
    rule: damage
    means: The body of the car. It takes the damage that gets past the armor, and the car is wrecked when its HP are gone.
  line-of-sight:
    name: Line of sight
    searched: [line of fire]
    everyday: true
    rule: line-of-sight
    means: A clear view from a weapon to its target. Every shot needs one.
  maneuver:
    name: Maneuver
    also: [manoeuvre]
    everyday: true
    rule: maneuvers
    means: Any change of direction. It calls for a handling check.
  maximum-bend:
    name: Maximum Bend
    also: [max bend]
    searched: [sharpest turn]
    rule: speed-penalty
    means: The sharpest bend that a car may try at its speed.
  net-speed:
    name: Net speed
    searched: [relative speed, closing speed]
    rule: targeting
    means: How fast two cars move in relation to each other. It makes shots harder and collisions worse.
  overweight:
    name: Overweight
    searched: [too heavy, overloaded]
    everyday: true
    rule: overweight
    means: Heavier than the car's maximum weight, which costs it top speed and acceleration.
  pierce:
    name: Pierce
    also: [armor-piercing, armour-piercing]
    searched: [AP, penetration]
    rule: deflection
    means: A weapon's or a round's bonus against armor. It raises the roll needed to deflect the hit.
  powerplant:
    name: Powerplant
    also: [power plant]
    everyday: true
    rule: motors
    means: "What drives the car: electric motors or a gasoline engine."
  ram-damage:
    name: Ram damage
    searched: [collision damage]
    rule: ram-damage
    means: The dice rolled for a collision. They come from the Speed and Maneuvering table.
  ramp:
    name: Ramp
    searched: [jump]
    everyday: true
    rule: ramps
    means: A slope that sends a car flying {value}`hazards.ramp.feet` feet for each full {value}`hazards.ramp.per` mph over {value}`hazards.ramp.over`.
  range:
    name: Range
    searched: [distance to target, tape measure]
    everyday: true
    rule: measuring-range
    means: The shortest gap between two footprints, to the nearest foot.
  rate-of-fire:
    name: Rate of fire
    short: [ROF]
    rule: rate-of-fire
    means: How many shots a weapon can fire in a round. Roll one die for each shot, and read each die by itself.
  reflex-roll:
    name: Reflex roll
    also: [reflexes]
    searched: [initiative]
    rule: turn-order
    means: One roll at the start of the game, plus Drive. It sets the turn order, and can earn extra handling dice.
  rollover:
    name: Rollover
    searched: [flip, overturn, vault]
    rule: rollover
    means: A crash in which the car tumbles, taking damage on each face that hits the ground.
  round:
    name: Round
    everyday: true
    rule: turn-order
    means: One turn for every player.
  ruling:
    name: Ruling
    searched: [errata]
    everyday: true
    rule: rulings
    means: An answer where the original is silent or at odds with itself. {value}`about.disclaimer`
  scale:
    name: Scale
    everyday: true
    rule: scale
    means: How much smaller the models are than life. It turns game feet into inches on the table.
  shunt:
    name: Shunt
    searched: [lane change]
    rule: shunt
    means: A move of {value}`maneuvers.kinds.shunt.sideways` feet to one side, with the car still facing the same way.
  skid:
    name: Skid
    searched: [slide]
    everyday: true
    rule: skids
    means: A slide in which the car points one way and travels another. Milder skids follow until you regain control.
  smoke:
    name: Smoke
    also: [smokescreen]
    everyday: true
    rule: smoke
    means: A dropped cloud that blocks sight. Shots through it are at {value}`combat.targeting.smoke|signed`.
  spaces:
    name: Spaces
    everyday: true
    rule: spaces
    means: The room that a part takes up in a car.
  speed-penalty:
    name: Speed penalty
    rule: speed-penalty
    means: What your speed adds to the difficulty of every handling check.
  speed-phase:
    name: Speed Phase
    rule: turn
    means: The first part of your turn, in which you speed up, slow down or hold your speed.
  spinout:
    name: Spinout
    also: [spin-out]
    rule: spinout
    means: A crash in which the car spins until it stops, damaging every tire.
  stun:
    name: Stun
    searched: [unconscious, knocked out]
    everyday: true
    rule: stun
    means: Harm that dazes a character or knocks one out. It is counted apart from wounds.
  swerve:
    name: Swerve
    rule: swerve
    means: A shunt away from a corner and then a bend into it, made with one check.
  t-stop:
    name: T-stop
    searched: [emergency stop]
    rule: t-stop
    means: Turning the car broadside to stop it. It is D{value}`maneuvers.kinds.t-stop.difficulty`, and the car rolls if you fail.
  turn:
    name: Turn
    searched: [turn sequence]
    everyday: true
    rule: turn
    means: One player's go, which is {value}`turn.seconds` seconds of game time.
  wreck:
    name: Wreck
    searched: [destroyed car]
    everyday: true
    rule: wrecks
    means: A car whose hull has no HP left. It stays on the road as an obstacle.
