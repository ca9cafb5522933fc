format: 1
name: Boomslang
body: sedan
option: station-wagon
chassis: heavy
powerplant: ultra
upgrades: fractal-radiators
suspension: performance
tires: foam-filled+fireproof
armor:
  front: 2 plastic
  rear: [4 plastic, fireproof]
  left: 3 plastic
  right: 3 plastic
  underbody: [3 plastic, fireproof]
interior:
  - {item: mine-dispenser, load: [3 he-mine+proximity, 2 efp-mine, 3 efp-mine+remote]}
  - {item: liquid-dispenser, load: [3 napalm, napalm+heavy], insulated: true}
  - {item: spike-strip-dropper, load: spike-strip}
  - {item: flamethrower, facing: rear, ammo: {item: 4, insulated: true}}
  - freeze-foam
extras: rear-explosive-ram
crew: {name: Driver, skills: {drive: 4, gunnery: 2, first-aid: 1}, gear: [nomex-suit, fire-extinguisher]}
