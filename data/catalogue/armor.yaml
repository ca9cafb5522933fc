# Armor and other protection.

# Cost, weight and hp are for one layer. A hit is deflected on a roll of dv or more.
materials:
  plastic:
    name: Plastic
    summary: Deflects well and lasts well, but cannot be stacked thickly.
    cost: 200
    weight: 5
    hp: 25
    dv: 3
    max-layers: 4
    rulings: [plastic-dv]
  kevlar:
    name: Kevlar
    summary: The lightest armor, which deflects well and wears out fast.
    cost: 250
    weight: 2
    hp: 10
    dv: 3
    max-layers: 6
  steel:
    name: Steel
    summary: Cheap, heavy and long-lasting, though it deflects little.
    cost: 150
    weight: 12
    hp: 30
    dv: 5
    max-layers: 5
    rulings: [armor-units]
  carbon-fiber:
    name: Carbon fiber
    summary: Light and durable, and it can be stacked deep.
    cost: 300
    weight: 3
    hp: 25
    dv: 4
    max-layers: 7
  titanium:
    name: Titanium
    summary: Costly and brittle, but it deflects well and allows the thickest composite.
    cost: 500
    weight: 6
    hp: 15
    dv: 3
    max-layers: 8

# facings lists where a treatment can go, with the multiplier on its cost and weight there.
# fire-factor multiplies fire damage and burn time, and blast-factor multiplies damage from blast weapons.
treatments:
  fireproof:
    name: Fireproof armor
    summary: Fires on this facing do less harm and go out by themselves.
    cost: 50
    weight: 1
    per-layer: true
    facings: {front: 1, rear: 1, left: 1, right: 1, underbody: 1}
    fire-factor: 0.5
    fireproof: true
    rulings: [armor-treatments]
  reactive:
    name: Reactive armor
    summary: Explosive tiles blunt rockets, grenades and mines, but not bullets.
    cost: 100
    weight: 25
    facings: {front: 1, rear: 1, left: 2, right: 2}
    blast-factor: 0.5
    rulings: [armor-treatments]

# Cost, weight and to-hit are for one layer on one side. acts-as names the material that gives HP and DV.
windows:
  alloy:
    name: Alloy window armor
    summary: Metal slats that protect the crew and spoil their aim.
    cost: 250
    weight: 10
    max-layers: 3
    acts-as: steel
    to-hit: -1
    rulings: [windows]
  polycarbonate:
    name: Polycarbonate window armor
    summary: Clear panes that protect the crew without blocking the view.
    cost: 400
    weight: 6
    max-layers: 3
    acts-as: plastic
    rulings: [windows]

window-modifiers:
  rolling:
    name: Rolling windows
    summary: The armor winds down, so the crew can see out and fire hand weapons.
    cost: 100
    opens: true
    rulings: [windows]

wheelguards:
  name: Wheelguards
  summary: Skirts of the side's own armor that cover its tires, at that armor's cost and weight.
  max-layers: 3
  rulings: [wheelguards]

# The cost is for one layer.
component-armor:
  name: Component armor
  summary: A light plastic shell that takes the hits on one exterior part, engine or motor.
  cost: 150
  max-layers: 4
  acts-as: plastic
  rulings: [component-armor]
  referee: true
  referee-decides: any damage to a part that is neither on the exterior nor in the powerplant

# The cost is for each space that the part fills.
fireproof-insulation:
  name: Fireproof insulation
  summary: Wraps one exterior part, engine or motor against fire.
  cost: 50
  fire-factor: 0.5
  rulings: [component-armor]
  referee: true
  referee-decides: any fire damage to a part that is neither on the exterior nor in the powerplant
