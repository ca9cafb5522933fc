# Bodies, and the choices that go with one. README.md in this folder explains the fields that every part can have.

# size is the modifier to hit the car. built-in-armor is a free innermost layer on every facing.
bodies:
  subcompact:
    name: Subcompact
    summary: A tiny, agile car that is hard to hit and cannot take many hits.
    cost: 1000
    weight: 1750
    max-weight: 2250
    hp: 25
    handling: 2
    size: -2
    zones: {interior: 8, exterior: 8, cargo: 2, engine-bay: 3}
    options: [hatchback]
    salvage: lost
  compact:
    name: Compact
    summary: A cheap, light car that turns well and makes a small target.
    cost: 2000
    weight: 2500
    max-weight: 3000
    hp: 30
    handling: 1
    size: -1
    zones: {interior: 10, exterior: 10, cargo: 3, engine-bay: 4}
    options: [hatchback, truck]
    salvage: lost
  midsize:
    name: Midsize
    summary: The racer's usual choice, with room for a strong engine and a useful gun.
    cost: 3000
    weight: 2750
    max-weight: 3250
    hp: 40
    zones: {interior: 12, exterior: 12, cargo: 4, engine-bay: 5}
    options: [hatchback, truck]
    salvage: lost
    rulings: [body-list]
  sedan:
    name: Sedan
    summary: A roomy all-rounder that carries a heavy load.
    cost: 4000
    weight: 3250
    max-weight: 4250
    hp: 50
    zones: {interior: 16, exterior: 16, cargo: 5, engine-bay: 6}
    options: [station-wagon, truck]
    salvage: lost
  luxury:
    name: Luxury
    summary: A big, clumsy car that leaves the factory clad in steel.
    cost: 5500
    weight: 3750
    max-weight: 5000
    hp: 60
    handling: -1
    size: 1
    zones: {interior: 18, exterior: 20, cargo: 7, engine-bay: 7}
    options: [station-wagon, truck]
    built-in-armor: [steel]
    salvage: lost

# An option moves all the cargo spaces, plus extra-spaces, to the zone in cargo-to.
options:
  hatchback:
    name: Hatchback
    summary: Opens a small car's trunk into its cabin.
    cost: 1000
    cargo-to: interior
    extra-spaces: 2
    salvage: lost
    rulings: [body-option]
  station-wagon:
    name: Station wagon
    summary: Stretches a large car's cabin back over its trunk.
    cost: 1000
    cargo-to: interior
    extra-spaces: 2
    salvage: lost
    rulings: [body-option]
  truck:
    name: Truck
    summary: Swaps the trunk for an open bed that can carry a mount.
    cost: 1000
    cargo-to: exterior
    extra-spaces: 2
    salvage: lost
    rulings: [body-option]

# nose is the zone at the front of the car. hit-from is the facing through which the powerplant is hit.
layouts:
  front:
    name: Front engine
    summary: The powerplant is under the hood and the cargo is in the tail.
    nose: engine-bay
    hit-from: front
    salvage: lost
  mid:
    name: Mid engine
    summary: The powerplant is behind the seats, with a smaller cargo zone in the nose.
    nose: cargo
    hit-from: rear
    cargo-lost: 2
    least-cargo: 2
    salvage: lost
    rulings: [layout]
  rear:
    name: Rear engine
    summary: The powerplant is in the tail, with a smaller cargo zone in the nose.
    nose: cargo
    hit-from: rear
    cargo-lost: 2
    least-cargo: 2
    salvage: lost
    rulings: [layout]

# Shares are of the body's own figures. modest-weight-share is used when the light-chassis switch is set to modest.
chassis:
  light:
    name: Light chassis
    summary: Saves weight and money, and leaves the car more fragile.
    cost: -250
    hp-bonus: -5
    max-weight-share: -0.1
    weight-share: -0.3
    modest-weight-share: -0.1
    salvage: lost
    rulings: [light-chassis]
  medium:
    name: Medium chassis
    summary: The frame that the body comes with.
    salvage: lost
  heavy:
    name: Heavy chassis
    summary: A braced frame that carries more and takes more damage.
    cost: 500
    hp-bonus: 5
    max-weight-share: 0.25
    weight-share: 0.1
    salvage: lost
  superheavy:
    name: Superheavy chassis
    summary: The strongest frame, for the largest loads.
    cost: 1000
    hp-bonus: 10
    max-weight-share: 0.5
    weight-share: 0.2
    salvage: lost
