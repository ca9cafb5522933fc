format: 1
name: Carnivore
body: sedan
layout: rear
chassis: superheavy
powerplant: 400ci
upgrades: [porting, nitrous]
fuel: 8
suspension: performance
tires: solid
armor: {front: 5 steel, rear: 3 steel, left: 4 steel, right: 4 steel}
wheelguards: {left: 1 steel, right: 1 steel}
interior: [roll-cage, 3 nitrous-tank, {item: lmg, rof: 8, ammo: 200}]
extras: [wheelspikes, spiked-ram, driver-safety-seat]
crew: {name: Driver, skills: {drive: 4, small-arms: 2, unarmed-combat: 2}, gear: [racing-helmet, combat-shotgun]}
