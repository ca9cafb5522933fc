format: 1
name: Hannibal
body: sedan
option: truck
chassis: superheavy
powerplant: 500ci
upgrades: [porting, cold-air-intake]
fuel: 25
suspension: sport+off-road
tires: solid+off-road
armor: {front: [5 steel, reactive], rear: 3 steel, left: 4 steel, right: 4 steel, underbody: 2 steel}
interior: [gun-controls, safety-seat]
exterior: {item: turret, holds: {item: grenade-launcher, ammo: [25, 15 shot]}, armor: 3, insulated: true}
extras: [ram-bumper, explosive-ram, super-shocks]
crew:
  - {name: Driver, skills: {drive: 3, repair: 3}, gear: [racing-helmet, submachine-gun]}
  - {name: Gunner, skills: {gunnery: 4, small-arms: 2}, gear: [assault-rifle, {item: underslung-grenade-launcher, ammo: 1}]}
