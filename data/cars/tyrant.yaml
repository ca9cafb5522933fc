format: 1
name: Tyrant
body: luxury
option: truck
chassis: superheavy
powerplant: {item: 700ci, armor: 4}
fuel: 40 foamed
suspension: performance
tires: solid-carbon-fiber
armor:
  front: [2 titanium, 5 steel, reactive]
  rear: [1 titanium, 4 steel]
  left: [1 titanium, 5 steel, reactive]
  right: [1 titanium, 5 steel, reactive]
  underbody: 3 steel
wheelguards: {left: 2 steel, right: 2 steel}
interior: [2 gun-controls, 2 safety-seat]
exterior:
  - {item: turret, holds: {item: 2 hmg, rof: 6, link: twins, ammo: 200 armor-piercing}, armor: 4, insulated: true}
  - {item: turret, at: bed, holds: 3 heavy-rocket+heat+wire-guided, armor: 2, insulated: true}
extras: [targeting-system, ram-bumper]
crew:
  - {name: Driver, skills: {drive: 4, repair: 2}, gear: racing-helmet}
  - {name: Roof gunner, skills: {gunnery: 4, small-arms: 2}, gear: [sling, anti-materiel-rifle]}
  - {name: Bed gunner, skills: {gunnery: 3, first-aid: 3}, gear: trauma-kit}
