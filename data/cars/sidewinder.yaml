format: 1
name: Sidewinder
body: midsize
option: truck
chassis: heavy
powerplant: [large, small]
suspension: sport
tires: heavy-duty
armor: {front: 3 plastic, rear: 2 plastic, left: 3 plastic, right: 3 plastic}
interior: ecm
exterior:
  - {item: turret, at: bed, holds: [2 heavy-rocket+heat-seeking, 2 light-rocket+heat+heat-seeking], insulated: true}
  - {item: light-rocket+thermobaric, facing: left}
  - {item: light-rocket+thermobaric, facing: right}
  - {item: lmg, rof: 7, ammo: {item: 300, in: interior}}
crew: {name: Driver, skills: {drive: 3, gunnery: 3}, gear: racing-helmet}
