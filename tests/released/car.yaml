format: 1
name: Example
body: compact
option: truck
chassis: heavy
powerplant: 200ci
fuel: 10
armor: {front: [titanium, 2 steel, reactive], left: 2 kevlar, right: 2 kevlar}
interior: passenger-seat
exterior:
- {item: 2 lmg, rof: 8, link: nose, ammo: {item: 200 armor-piercing, in: interior}}
- {item: pintle, at: bed, facing: rear, holds: {item: mmg, rof: 5, ammo: 150}}
crew:
- {name: Ada, skills: {drive: 3}, gear: [racing-helmet, heavy-pistol]}
- {name: Bo, skills: {gunnery: 3}}
