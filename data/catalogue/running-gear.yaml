# Suspension and tires.
#
# list-price      what a replacement costs, if the part is free on a new car; cost-share is taken from this
# least-cost      the least that a modifier can cost
# all-terrain     ignores the difficulty and top speed penalties for dirt, and wades deeper
# slick           suffers in the wet, by the figures under wet-slicks in hazards.yaml
# fire-factor     multiplies fire damage to fireproof tires

suspensions:
  standard:
    name: Standard suspension
    summary: The springs that the body comes with.
    salvage: lost
  sport:
    name: Sport suspension
    summary: Firmer springs for a modest gain in handling.
    cost: 500
    handling: 1
    salvage: lost
  performance:
    name: Performance suspension
    summary: Tuned springs and dampers for hard cornering.
    cost: 1000
    handling: 2
    salvage: lost
  racing:
    name: Racing suspension
    summary: The best handling on sale.
    cost: 1500
    handling: 3
    salvage: lost

suspension-modifiers:
  off-road:
    name: Off-road suspension
    summary: Long travel makes dirt as easy as pavement, at some cost in top speed everywhere.
    cost-share: 1
    least-cost: 500
    top-speed-factor: 0.9
    all-terrain: true
    salvage: lost
    rulings: [off-road]

# Prices are for the set, and hp is for each tire.
tires:
  standard:
    name: Standard tires
    summary: The run-flats that come with a new car.
    list-price: 300
    hp: 10
  heavy-duty:
    name: Heavy-duty tires
    summary: Thicker walls take a little more damage.
    cost: 500
    hp: 12
    rulings: [tires]
  foam-filled:
    name: Foam-filled tires
    summary: A foam core keeps its shape when holed.
    cost: 700
    hp: 14
    rulings: [tires]
  solid:
    name: Solid tires
    summary: Rubber all the way through, to survive spikes.
    cost: 900
    hp: 16
    rulings: [tires]
  solid-carbon-fiber:
    name: Solid carbon fiber tires
    summary: The toughest tires on sale.
    cost: 1100
    hp: 18
    rulings: [tires]

tire-modifiers:
  racing:
    name: Racing tread
    summary: Grips pavement very well and does nothing on dirt.
    cost: 1000
    handling: 2
    dirt-handling: 0
    group: tread
    rulings: [tires]
  slicks:
    name: Slicks
    summary: Treadless tires that launch hard in the dry and slither in the wet.
    cost: 1500
    handling: 1
    acceleration: 5
    slick: true
    group: tread
    rulings: [tires, slicks-on-dirt]
  off-road:
    name: Off-road tread
    summary: Grips dirt very well and does nothing on pavement.
    cost: 1000
    dirt-handling: 2
    group: tread
    rulings: [tires]
  rally:
    name: Rally tread
    summary: Grips fairly well on both pavement and dirt.
    cost: 1500
    handling: 1
    group: tread
    rulings: [tires]
  fireproof:
    name: Fireproof tires
    summary: Cuts the harm of flames and incendiary shots that are aimed at a tire. No other fire reaches the tires.
    cost-share: 0.5
    fireproof: true
    fire-factor: 0.5
    rulings: [tires]
