# Dispensers and what they drop.

# A dispenser takes spaces-per-use for each use loaded. Its cost and weight do not grow.
dispensers:
  solid-dispenser:
    name: Solid dispenser
    summary: A hopper that scatters spikes or junk behind the car.
    cost: 100
    weight: 20
    spaces-per-use: 1
    hp: 10
    loads: [spikes, explosive-spikes, debris]
    rulings: [dispensers, part-hp]
  liquid-dispenser:
    name: Liquid dispenser
    summary: A sprayer that coats the road with oil or napalm.
    cost: 200
    weight: 15
    spaces-per-use: 0.5
    hp: 10
    loads: [oil, napalm]
    rulings: [dispensers, part-hp]
  gas-dispenser:
    name: Gas dispenser
    summary: A blower that leaves a cloud of smoke.
    cost: 250
    weight: 10
    spaces-per-use: 0.5
    hp: 10
    loads: [smoke]
    rulings: [dispensers, part-hp]
  mine-dispenser:
    name: Mine dispenser
    summary: A chute that arms mines as it lays them, and is seldom legal outside an event.
    cost: 1000
    weight: 100
    spaces-per-use: 0.5
    hp: 10
    loads: [he-mine, efp-mine]
    rulings: [dispensers, part-hp]
  spike-strip-dropper:
    name: Spike strip dropper
    summary: A rack that unrolls a spike strip across the road.
    cost: 500
    weight: 20
    spaces-per-use: 1
    max-uses: 1
    hp: 10
    loads: [spike-strip]
    rulings: [spike-strip, part-hp]

# The cost is for one use. Sizes are in feet.
#
# tire-damage     for each face of a die, the damage to each tire hit, front tires first; a single row needs no roll
# crash-tables    for each face of a die, the crash table to roll on
# hazard          the road hazard that it counts as
# blocks          what cannot see through its smoke, which lasts for smoke-turns
# easier-by       comes off the difficulty of avoiding it, again, for each range band after the first
# dropped-behind  how far behind the car a mine lands
loads:
  spikes:
    name: Spikes
    summary: Caltrops that tear into some or all of a car's tires.
    cost: 50
    width: 10
    length: 15
    tire-damage: &spikes [[8], [3, 3], [8, 8], [3, 3, 3], [8, 8, 8], [8, 8, 8, 8]]
  explosive-spikes:
    name: Explosive spikes
    summary: Caltrops with small charges that do more to each tire.
    cost: 100
    width: 10
    length: 15
    tire-damage: *spikes
    extra-tire-damage: 2
  debris:
    name: Debris
    summary: Loose scrap that makes a road hazard.
    width: 10
    length: 15
    hazard: debris
    rulings: [loads]
  oil:
    name: Oil
    summary: A slick that sends a car straight to a crash table.
    cost: 50
    width: 15
    length: 20
    crash-tables: [1, 1, 1, 2, 2, 2]
  napalm:
    name: Napalm
    summary: A burning patch that is easy to see, sets underbodies alight and gives off thick smoke.
    cost: 100
    width: 10
    length: 20
    attack: {damage: 2d, fire: true, burn-time: 3, burn-damage: 2d}
    blocks: [sight, infrared]
    smoke-turns: 3
    easier-by: 2
  smoke:
    name: Smoke
    summary: A cloud that hides whatever is in it or behind it.
    cost: 25
    width: 25
    length: 35
    blocks: [sight]
    smoke-turns: 3
  he-mine:
    name: HE mine
    summary: A cheap mine that blasts the underbody of a car passing over it.
    cost: 50
    hp: 5
    dropped-behind: 5
    attack: {damage: 4d, blast: true, blast-radius: 25}
  efp-mine:
    name: EFP mine
    summary: A shaped-charge mine that punches through underbody armor.
    cost: 150
    hp: 5
    dropped-behind: 5
    attack: {damage: 5d, pierce: 6, blast: true}
  spike-strip:
    name: Spike strip
    summary: A line of spikes that badly damages every tire that crosses it.
    cost: 100
    width: 10
    tire-damage: [[12, 12, 12, 12]]
    rulings: [spike-strip]

# fits lists the loads that a modifier can go on.
#
# engine-roll     what a gasoline engine that breathes it rolls on the engine damage table
# lingers         how many turns a pedestrian stays unable to attack after leaving it
# trigger-radius  how near, in feet, a car sets it off, taking the hit on the nearest facing
load-modifiers:
  heavy:
    name: Heavy
    summary: A thicker blend that is sprayed over more of the road.
    cost-share: 1
    fits: [oil, napalm]
    width-factor: 1.5
  infrared:
    name: Infrared
    summary: Hot smoke that also blinds infrared sensors and heat-seekers.
    cost: 50
    fits: [smoke]
    blocks: [infrared]
    excludes: [fouler]
    rulings: [loads]
  fouler:
    name: Fouler
    summary: Sticky smoke that damages gasoline engines.
    cost: 50
    fits: [smoke]
    engine-roll: 2d-2
    rulings: [loads]
  tear-gas:
    name: Tear gas
    summary: Stinging smoke that stops pedestrians from attacking.
    cost: 25
    fits: [smoke]
    lingers: 1d
    rulings: [loads]
  proximity:
    name: Proximity fuze
    summary: Sets the mine off when a car comes near, so that it hits a side instead of the underbody.
    cost: 100
    fits: [he-mine, efp-mine]
    trigger-radius: 10
  remote:
    name: Remote detonator
    summary: Lets you set the mine off during your turn.
    cost: 50
    fits: [he-mine, efp-mine]
    remote: true
