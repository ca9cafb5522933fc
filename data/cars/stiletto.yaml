format: 1
name: Stiletto
body: compact
layout: mid
chassis: light
powerplant: sport
upgrades: [liquid-cooling, superconductors, low-friction-bushings]
suspension: racing
tires: heavy-duty+slicks
armor: {front: 2 kevlar, rear: 5 carbon-fiber, left: 2 kevlar, right: 2 kevlar, underbody: 2 kevlar}
interior: [2 cryo-tank, {item: liquid-dispenser, load: [3 oil, oil+heavy]}]
exterior: {item: lmg, rof: 10, facing: rear, ammo: {item: 300 armor-piercing, in: interior}}
extras: driver-safety-seat
crew: {name: Driver, skills: {drive: 4, gunnery: 2, repair: 2}, gear: [nomex-suit, racing-helmet]}
