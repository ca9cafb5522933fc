format: 1
name: Vulture
body: midsize
chassis: heavy
powerplant: large
upgrades: liquid-cooling
tires: heavy-duty
armor: {front: 5 steel, rear: 5 steel, left: 4 plastic, right: 4 plastic, underbody: 3 kevlar}
interior: [gun-controls, passenger-seat, roll-cage, ecm]
exterior: {item: turret, holds: 4 heavy-rocket+wire-guided, armor: 3, insulated: true}
cargo: {item: gas-dispenser, load: 6 smoke}
crew: [{name: Driver}, {name: Gunner}]
