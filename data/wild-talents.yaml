# Vehicles for Wild Talents, after DoktorWagner (2017). An unofficial play aid, not under Ballistic's license.

# From the base game.
dice:
  most: 10 # in one pool
  narrowest: 2 # the Width of the smallest set
  extra-action: 1 # dice lost for each action after the first (unconfirmed)

# The range of Speed, Handling and Durability.
stats: {lowest: -2, highest: 2}

# By the sum of the three stats.
quality:
  - {up-to: -1, name: Junk, means: Fit for the scrap heap}
  - {up-to: 0, name: Average, means: "A dependable family car, and no fighter"}
  - {up-to: 1, name: High, means: Turns heads}
  - {name: Performance, means: "Costly, and superb at its job"}

armor:
  light: 2 # every car's LAR, before negative Durability
  shock-through: 1 # the most Shock that gets past any LAR (unconfirmed)
  covers: 7 # the car shields an occupant's hit locations up to this one

# A Height strikes the first location whose up-to it does not pass.
# durable: Durability adds to its boxes. spills-to: where damage goes once it is full of Killing.
# hardy: only firearms, explosives and crashes harm it. A location with no boxes is the people inside.
locations:
  outer-body: {name: Outer Body, up-to: 4, boxes: 6, durable: true, spills-to: chassis}
  wheel: {name: Wheel, up-to: 5, boxes: 3}
  chassis: {name: Chassis, up-to: 6, boxes: 8, durable: true}
  passengers: {name: Passengers, up-to: 8}
  front-end: {name: Front End, up-to: 9, boxes: 6, durable: true, spills-to: drive-train}
  drive-train: {name: Drive Train, up-to: 10, boxes: 5, hardy: true}

penalties:
  front-end-shock: 1 # Driving dice lost while every box of the Front End is marked
  front-end-killing: 2 # the same, once every box holds Killing
  wheel: 1 # Width off the driver's widest set, for each wheel lost
  called-shot: 1 # dice lost for aiming at an occupant

chase:
  escape: 5 # the gap at which the quarry is gone
  edge: 1 # how far identical sets move the gap, in favor of the higher Speed

collisions:
  # location: where the target is struck. chassis-share: how much of that the Chassis also takes.
  # both-speeds: the two cars' speeds are added.
  kinds:
    rear-end: {name: Rear-end, location: outer-body}
    sideswipe: {name: Sideswipe, location: outer-body, chassis-share: 1/2}
    head-on: {name: Head-on, location: front-end, both-speeds: true}
  # killing: added for both cars. area: dice rolled against each occupant.
  speeds:
    parking-lot: {name: Parking lot, killing: 0, area: 2}
    city: {name: City, killing: 2, area: 4}
    highway: {name: Highway, killing: 4, area: 6}
    racetrack: {name: Racetrack, killing: 6, area: 8}
  jolt: 2 # damage to every hit location of every occupant
  area-damage: 1 # from each Area die (unconfirmed)
