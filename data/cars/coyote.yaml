format: 1
name: Coyote
body: midsize
chassis: heavy
powerplant: 200ci
upgrades: [turbocharger, porting, cold-air-intake]
fuel: 20
suspension: sport+off-road
tires: heavy-duty+rally
armor: {front: 2 plastic, rear: 4 plastic, left: 2 plastic, right: 2 plastic, underbody: 1 plastic}
interior:
  - {item: mmg, rof: 5, ammo: 200}
  - {item: gas-dispenser, link: tail, load: [2 smoke+infrared, 2 smoke+tear-gas]}
  - {item: solid-dispenser, link: tail, load: 3 explosive-spikes}
  - radio-jammer
extras: [night-vision, radio-scanner, long-range-radio]
crew: {name: Driver, skills: {drive: 4, gunnery: 2, repair: 2}, gear: [machine-pistol, comlink, first-aid-kit]}
