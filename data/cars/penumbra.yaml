format: 1
name: Penumbra
body: luxury
chassis: heavy
powerplant: [sport, large]
upgrades: ultralight-power-packs
suspension: racing
tires: solid-carbon-fiber+racing
armor: {front: 6 titanium, rear: 4 titanium, left: 4 titanium, right: 4 titanium}
windows: {front: 2 alloy, left: 2 alloy, right: 2 alloy}
interior: ecm
exterior: {item: turret, holds: {item: gatling-gun, ammo: {item: 500 armor-piercing, in: interior}}, armor: 4}
cargo: {item: gas-dispenser, load: 8 smoke}
extras: [thermal-vision, bci-cyberlink, drive-by-wire, external-cameras, driver-ejection-seat]
crew: {name: Driver, skills: {drive: 4, gunnery: 4}, gear: [racing-armor, pdw, smartgun-system]}
