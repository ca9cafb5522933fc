format: 1
name: Typhoon
body: midsize
chassis: superheavy
powerplant: 200ci
upgrades: [electronic-valve-timing, three-valve, nitrous]
fuel: 30
suspension: performance
tires: heavy-duty+racing
armor: {front: 4 plastic, rear: [1 carbon-fiber, 6 kevlar], left: 4 kevlar, right: 4 kevlar}
interior: [gun-controls, passenger-seat, roll-cage, 2 nitrous-tank]
exterior:
  - 6 light-rocket+heat
  - {item: turret, holds: {item: auto-shotgun, ammo: 60}}
cargo: {item: gas-dispenser, load: 4 smoke+fouler}
