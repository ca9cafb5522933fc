format: 1
name: Warhawk
body: sedan
chassis: heavy
powerplant: {item: 350ci, armor: 2}
upgrades: [four-valve]
fuel: 15 foamed
suspension: performance
tires: solid+racing
armor: {front: [1 titanium, 5 carbon-fiber, reactive], rear: 3 carbon-fiber, left: 4 carbon-fiber, right: 4 carbon-fiber}
windows: {front: 2 polycarbonate}
interior: [{item: autocannon, ammo: [30, 20 apfds]}, foam-filled-roll-cage]
extras: [targeting-system, driver-safety-seat]
crew: {name: Driver, skills: {drive: 4, gunnery: 4}, gear: [racing-armor, racing-helmet, light-pistol]}
