format: 1
name: Cutthroat
body: luxury
chassis: light
powerplant: 300ci
upgrades: [five-valve, lightweight-construction, cold-air-intake]
fuel: 10
suspension: racing
tires: heavy-duty+racing
armor: {front: 3 kevlar, rear: 2 kevlar, left: 4 kevlar, right: 4 kevlar}
interior:
  - {item: 2 auto-shotgun, facing: left, link: port, ammo: 30 apfds}
  - {item: 2 auto-shotgun, facing: right, link: starboard, ammo: 30 shot}
extras: [wheelspikes, pimped-ride, anti-theft, anti-theft-flamethrower]
crew: {name: Driver, skills: {drive: 4, gunnery: 3, small-arms: 1}, gear: [heavy-pistol, holster]}
