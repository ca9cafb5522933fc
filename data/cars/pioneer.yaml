format: 1
name: Pioneer
body: compact
option: hatchback
chassis: heavy
powerplant: 4 small
upgrades: [in-hub, fractal-radiators, ultralight-power-packs]
suspension: racing
armor: {front: 2 kevlar, rear: 5 kevlar, left: 4 kevlar, right: 4 kevlar}
interior:
  - roll-cage
  - ecm
  - {item: mine-dispenser, load: 6 he-mine+proximity}
