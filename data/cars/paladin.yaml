format: 1
name: Paladin
body: luxury
option: station-wagon
chassis: superheavy
powerplant: 450ci
upgrades: [variable-hybrid-turbocharger, electronic-valve-timing, high-torque-differential]
fuel: 40 foamed
suspension: performance
tires: solid+fireproof
armor:
  front: [5 carbon-fiber, fireproof]
  rear: [6 carbon-fiber, fireproof]
  left: [6 carbon-fiber, fireproof]
  right: [6 carbon-fiber, fireproof]
  underbody: 3 carbon-fiber
windows: {front: 2 polycarbonate, rear: 2 polycarbonate, left: 2 polycarbonate+rolling, right: 2 polycarbonate+rolling}
interior: [foam-filled-roll-cage, 2 safety-seat, ejection-seat, ecm, {item: gas-dispenser, load: 4 smoke+fouler}]
exterior: {item: pintle, facing: rear, holds: {item: mmg, rof: 9, ammo: 500}, insulated: true}
extras: [sunroof, long-range-radio, radio-encryption, night-vision, driver-safety-seat]
crew:
  - {name: Driver, skills: {drive: 4, repair: 2}, gear: [racing-helmet, walkie-talkies]}
  - {name: Gunner, skills: {gunnery: 4, small-arms: 2}, gear: [body-armor, battle-rifle]}
  - {name: Guard, skills: {first-aid: 3, small-arms: 4}, gear: [tactical-vest, anti-vehicular-rifle, 2 concussion-grenade]}
  - {name: Client, skills: {unarmed-combat: 1}, gear: comlink}
