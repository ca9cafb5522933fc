format: 1
name: Thrasher
body: compact
option: truck
chassis: heavy
powerplant: 200ci
fuel: 10
suspension: standard+off-road
tires: foam-filled
armor: {front: 4 steel, rear: 2 steel, left: 2 steel, right: 2 steel}
interior: passenger-seat
exterior: {item: pintle, at: bed, holds: {item: hmg, rof: 4, ammo: 100}}
extras: super-shocks
crew:
  - {name: Driver, skills: {drive: 3, repair: 2}, gear: heavy-pistol}
  - {name: Gunner, skills: {gunnery: 3, small-arms: 2}, gear: [body-armor, pump-shotgun]}
