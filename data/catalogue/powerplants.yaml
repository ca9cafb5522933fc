# Electric motors and gasoline engines.

# base-range is in miles.
motors:
  micro:
    name: Micro motor
    summary: The smallest motor and the longest-running, usually fitted in the wheel hubs.
    cost: 500
    weight: 100
    spaces: 1
    hp: 5
    power: 1000
    base-range: 500
  small:
    name: Small motor
    summary: A commuter's motor, and the largest that fits a wheel hub.
    cost: 1500
    weight: 250
    spaces: 2
    hp: 7
    power: 2000
    base-range: 400
  medium:
    name: Medium motor
    summary: A family car's motor that makes a light car brisk.
    cost: 2000
    weight: 300
    spaces: 3
    hp: 10
    power: 3000
    base-range: 300
  large:
    name: Large motor
    summary: The strongest motor that fits any engine bay.
    cost: 3000
    weight: 350
    spaces: 3
    hp: 14
    power: 4000
    base-range: 250
  sport:
    name: Sport motor
    summary: A racing motor that gives up range for speed.
    cost: 4000
    weight: 400
    spaces: 4
    hp: 16
    power: 5000
    base-range: 200
  ultra:
    name: Ultra motor
    summary: The strongest motor, and the first to run flat.
    cost: 5000
    weight: 450
    spaces: 5
    hp: 18
    power: 6000
    base-range: 150

engines:
  50ci:
    name: 50ci engine
    summary: A scooter-sized engine that barely sips fuel.
    cost: 500
    weight: 150
    spaces: 2
    hp: 5
    power: 1000
    base-mpg: 60
  100ci:
    name: 100ci engine
    summary: An economy engine for the lightest cars.
    cost: 1000
    weight: 300
    spaces: 3
    hp: 10
    power: 1500
    base-mpg: 50
  150ci:
    name: 150ci engine
    summary: The strongest engine that fits a Subcompact.
    cost: 1500
    weight: 500
    spaces: 3
    hp: 12
    power: 3000
    base-mpg: 45
    rulings: [engine-oddities]
  200ci:
    name: 200ci engine
    summary: A thrifty engine with enough power for most duels.
    cost: 1750
    weight: 550
    spaces: 4
    hp: 14
    power: 4000
    base-mpg: 35
    rulings: [engine-oddities]
  250ci:
    name: 250ci engine
    summary: A middling engine that still fits a Compact.
    cost: 2000
    weight: 600
    spaces: 4
    hp: 16
    power: 4500
    base-mpg: 28
  300ci:
    name: 300ci engine
    summary: The strongest engine that fits a Compact.
    cost: 2250
    weight: 650
    spaces: 4
    hp: 18
    power: 5000
    base-mpg: 22
  350ci:
    name: 350ci engine
    summary: A muscle car's engine, which fills a Midsize's bay.
    cost: 2500
    weight: 700
    spaces: 5
    hp: 20
    power: 5500
    base-mpg: 18
  400ci:
    name: 400ci engine
    summary: A big engine for a fast Midsize or a laden Sedan.
    cost: 3000
    weight: 750
    spaces: 5
    hp: 22
    power: 6000
    base-mpg: 15
  450ci:
    name: 450ci engine
    summary: The strongest engine that fits a Midsize.
    cost: 3250
    weight: 800
    spaces: 5
    hp: 22
    power: 6500
    base-mpg: 14
  500ci:
    name: 500ci engine
    summary: A thirsty engine that needs a large car's bay.
    cost: 3500
    weight: 850
    spaces: 6
    hp: 24
    power: 7000
    base-mpg: 13
  550ci:
    name: 550ci engine
    summary: A hauler's engine that keeps heavy armor moving.
    cost: 3750
    weight: 900
    spaces: 6
    hp: 24
    power: 7500
    base-mpg: 12
  600ci:
    name: 600ci engine
    summary: The strongest engine that fits a Sedan.
    cost: 4000
    weight: 950
    spaces: 6
    hp: 26
    power: 8000
    base-mpg: 11
  650ci:
    name: 650ci engine
    summary: A huge engine that only a Luxury can hold.
    cost: 4250
    weight: 1000
    spaces: 7
    hp: 26
    power: 8500
    base-mpg: 10
  700ci:
    name: 700ci engine
    summary: The strongest engine on sale, and the thirstiest.
    cost: 4500
    weight: 1050
    spaces: 7
    hp: 28
    power: 9000
    base-mpg: 9

# Cost and weight are for each gallon. explosion is what the tank does if it blows up.
fuel-tanks:
  regular:
    name: Regular fuel tank
    summary: A cheap tank that can blow up in a fire.
    cost: 2
    weight: 5
    explosion: {damage: 5d, blast-radius: 30, fire: true}
    rulings: [fuel]
  foamed:
    name: Foamed fuel cell
    summary: A foam-filled tank that fire cannot set off.
    cost: 35
    weight: 7
    rulings: [fuel]
