format: 1
name: Hyena
body: subcompact
chassis: heavy
powerplant: 150ci
fuel: 5
armor: {front: 3 steel, rear: 1 steel, left: 2 steel, right: 2 steel}
interior: {item: 2 lmg, rof: 6, link: nose, ammo: 200}
exterior: light-rocket+incendiary
cargo: {item: solid-dispenser, load: [spikes, debris]}
extras: [wheelspikes, driver-safety-seat]
crew: {name: Driver, skills: {drive: 3, gunnery: 2, small-arms: 2}, gear: [sawed-off-shotgun, 2 molotov-cocktail]}
