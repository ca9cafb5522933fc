# Guns, rockets and what they fire from.
#
# An attack has damage, and may have:
#   pierce                    added to the armor's DV, so higher is better (the original's AP with its sign reversed)
#   to-hit                    added to each shot's roll
#   blast, blast-radius       counts as a blast weapon; the radius, in feet, hurts only pedestrians
#   fire                      the damage itself is fire damage
#   burn-time, burn-damage    starts a fire that deals this damage for this many turns

# A gun with a max-rof is bought at any rate from rof to max-rof, and costs cost-per-rof for each point.
# A gun with a cone hits everything in it, with no roll. Its sizes are in feet.
guns:
  lmg:
    name: Light machine gun
    summary: A cheap, light gun that works best linked to others.
    short-name: LMG
    cost-per-rof: 200
    weight: 20
    spaces: 1
    hp: 10
    rof: 6
    max-rof: 13
    ammunition: lmg-round
    attack: {damage: 1d}
    rulings: [rof]
  mmg:
    name: Medium machine gun
    summary: A general-purpose gun that suits almost any car.
    short-name: MMG
    cost-per-rof: 500
    weight: 25
    spaces: 2
    hp: 10
    rof: 5
    max-rof: 11
    ammunition: mmg-round
    attack: {damage: 2d}
    rulings: [rof]
  hmg:
    name: Heavy machine gun
    summary: A big gun whose rounds bite into armor.
    short-name: HMG
    cost-per-rof: 750
    weight: 80
    spaces: 3
    hp: 15
    rof: 4
    max-rof: 9
    ammunition: hmg-round
    attack: {damage: 3d, pierce: 1}
    rulings: [rof, ap-sign]
  gatling-gun:
    name: Gatling gun
    summary: A light, very costly gun that pours out bullets, and can jam unless cleaned daily.
    cost: 25000
    weight: 30
    spaces: 2
    hp: 10
    rof: 20
    ammunition: mmg-round
    attack: {damage: 2d}
    jams-on: 1
    rulings: [jam, part-hp]
  autocannon:
    name: Autocannon
    summary: A slow, heavy gun that armor seldom deflects.
    cost: 12500
    weight: 200
    spaces: 4
    hp: 15
    rof: 3
    ammunition: autocannon-shell
    attack: {damage: 5d, pierce: 3}
  auto-shotgun:
    name: Auto-shotgun
    summary: A small, drum-fed gun that hits hard but glances off armor.
    cost: 2500
    weight: 15
    spaces: 1
    hp: 10
    rof: 4
    ammunition: shotgun-shell
    attack: {damage: 2d+2, pierce: -1}
    rulings: [ap-sign]
  grenade-launcher:
    name: Grenade launcher
    summary: Lobs explosive shells that can knock a car out of control.
    cost: 10000
    weight: 100
    spaces: 4
    hp: 15
    rof: 3
    ammunition: grenade-shell
    attack: {damage: 5d, blast: true, blast-radius: 20}
  flamethrower:
    name: Flamethrower
    summary: Sets fire to everything in a short cone, and to its own car if fired forward at speed.
    cost: 500
    weight: 10
    spaces: 2
    hp: 10
    rof: 1
    ammunition: flamethrower-fuel
    attack: {damage: 2d, fire: true, burn-time: 1, burn-damage: 2d}
    cone: {length: 75, width: 10, raked-width: 30, safe-forward-speed: 30}
    rulings: [flamethrower, part-hp]

# round-cost is for one round. Weight and spaces are for each box started, and a box holds per-box rounds.
# The first of the types is the ordinary one. A family with a drum is loaded in drums instead of boxes.
ammunition:
  lmg-round:
    name: LMG round
    summary: Belted light rifle ammunition.
    round-cost: 0.5
    per-box: 500
    weight: 15
    spaces: 1
    types: [standard, armor-piercing]
  mmg-round:
    name: MMG round
    summary: Belted heavy rifle ammunition, which Gatling guns also fire.
    round-cost: 1
    per-box: 250
    weight: 20
    spaces: 1
    types: [standard, armor-piercing]
  hmg-round:
    name: HMG round
    summary: Belted large-caliber ammunition.
    round-cost: 2.5
    per-box: 100
    weight: 30
    spaces: 1
    types: [standard, armor-piercing]
  autocannon-shell:
    name: Autocannon shell
    summary: The heaviest ammunition that a car can carry.
    round-cost: 20
    per-box: 50
    weight: 100
    spaces: 1
    types: [he, apfds]
  shotgun-shell:
    name: Shotgun shell
    summary: Cheap shells that are loaded into drums before a fight.
    round-cost: 2
    drum: shotgun-drum
    types: [he, shot, apfds]
    rulings: [drums]
  grenade-shell:
    name: Grenade shell
    summary: A cased grenade for a launcher, which cannot be thrown.
    round-cost: 25
    per-box: 25
    weight: 25
    spaces: 1
    types: [he, shot]
    rulings: [shot-grenades]
  flamethrower-fuel:
    name: Flamethrower charge
    summary: Fuel for one burst, piped from any zone.
    round-cost: 100
    per-box: 1
    weight: 6
    spaces: 1
    types: [napalm]
    any-zone: true
    rulings: [flamethrower]

# A gun's first drum has no cost and takes no space. The weight includes the shells.
drums:
  shotgun-drum:
    name: Shotgun drum
    summary: A magazine that the auto-shotgun swaps by itself when it runs dry.
    cost: 100
    weight: 6
    spaces: 0.5
    holds: 30
    turns-to-change: 1
    rulings: [drums]

# These, warheads and guidance change a weapon's attack by extra-dice, extra-damage, pierce, to-hit and burn-time.
# A spread adds close-bonus damage within close feet, and takes off falloff for each step started beyond far.
ammo-types:
  standard:
    name: Standard
    summary: Plain bullets.
  armor-piercing:
    name: Armor-piercing
    summary: Hard-cored bullets that are deflected less often.
    cost-share: 0.3
    pierce: 2
    rulings: [ap-sign]
  he:
    name: HE
    summary: The ordinary explosive shell.
  shot:
    name: Shot
    summary: A cloud of pellets that hits easily and weakens with distance.
    cost-share: -0.1
    to-hit: 1
    spread: {close: 10, close-bonus: 2, far: 50, step: 10, falloff: 3}
    rulings: [shot]
  apfds:
    name: APFDS
    summary: A dense dart that gives up a little damage to get through armor.
    cost-share: 0.25
    extra-damage: -1
    pierce: 2
  napalm:
    name: Napalm
    summary: The jellied fuel that a flamethrower burns.

# A rocket takes the range-penalty for each full range-step feet. One that takes detonates-at damage at once explodes.
rockets:
  light-rocket:
    name: Light rocket
    summary: One wild but devastating shot.
    cost: 500
    weight: 10
    spaces: 1
    hp: 5
    attack: {damage: 5d+15, blast: true, blast-radius: 30}
    range-step: 50
    range-penalty: -1
    detonates-at: 11
    rulings: [rockets]
  heavy-rocket:
    name: Heavy rocket
    summary: A larger rocket that hits harder and flies straighter.
    cost: 1000
    weight: 15
    spaces: 2
    hp: 5
    attack: {damage: 6d+20, blast: true, blast-radius: 40}
    range-step: 75
    range-penalty: -1
    detonates-at: 11
    rulings: [rockets]

rocket-modifiers:
  he:
    name: HE
    summary: The explosive warhead that a rocket has unless you choose another.
    group: warhead
  incendiary:
    name: Incendiary
    summary: A weaker warhead that starts a long fire.
    cost: -100
    extra-dice: -3
    burn-time: 5
    burn-damage: 2d
    group: warhead
  heat:
    name: HEAT
    summary: A shaped charge that armor can hardly deflect.
    cost: 500
    extra-dice: 1
    pierce: 4
    group: warhead
  thermobaric:
    name: Thermobaric
    summary: A fuel-air warhead that hits harder and starts a brief fire.
    cost: 500
    extra-dice: 1
    burn-time: 1
    burn-damage: 2d
    group: warhead
  wire-guided:
    name: Wire-guided
    summary: A gunner spends the whole turn steering the rocket home.
    cost: 500
    to-hit: 5
    full-turn: true
    needs: [gun-controls]
    group: guidance kit
    rulings: [gunners]
  heat-seeking:
    name: Heat-seeking
    summary: The rocket steers itself, unless something hotter near the target draws it off.
    cost: 1000
    to-hit: 5
    decoy-radius: 10
    group: guidance kit

# A mount's size is its own spaces plus what it holds. Each position gives its arc in degrees and the way that it faces.
# The buyer of a mount with chosen-facing picks the facing instead. refuses lists weapons, by id or by kind.
mounts:
  turret:
    name: Turret
    summary: A powered mount, worked by the car's computer or a gunner, that can pick out parts of a target.
    cost-per-space: 300
    weight-per-space: 20
    spaces: 1
    hp: 10
    computer-gunnery: 2
    rulings: [mount-size, part-hp]
    positions:
      roof: {arc: 360, facing: front, excludes: [sunroof]}
      hood: {arc: 180, facing: front}
      trunk: {arc: 180, facing: rear, excludes: [hatchback, station-wagon, truck]}
      bed: {arc: 180, facing: rear, needs: [truck]}
      left: {arc: 180, facing: left}
      right: {arc: 180, facing: right}
  pintle:
    name: Pintle
    summary: A cheap swivel that a gunner works by hand, out in the open.
    cost: 200
    weight-per-space: 15
    spaces: 1
    hp: 10
    crewed: true
    chosen-facing: true
    refuses: [autocannon, rocket]
    rulings: [mount-size, pintle, part-hp]
    positions:
      roof: {arc: 180, needs: [sunroof]}
      bed: {arc: 180, needs: [truck]}

# The cost is for each weapon after the first, and most is how many weapons one link can join.
firelink:
  name: Firelink
  summary: Lets several weapons fire as one attack.
  cost: 50
  most: 5
  rulings: [firelink]
