# Accessories. One that has spaces stands in a zone, and the rest go under "extras" in a car file.
#
# zone                  the only zone that it can stand in
# seats, crewed         how many people it seats; whether it needs a seated gunner of its own
# free-copy             this copy has no weight or spaces
# to-hit, turret-to-hit added to attacks; the second replaces the first for a weapon in a turret
# aimed-to-hit          added to a shot at a chosen part; free-aim means that such a shot costs no handling die
# ignores               the penalties that it cancels
# jams                  the bonuses that it cancels in attacks on this car
# roll-factor           multiplies damage from rolling over
# safe-up-to            its occupant is unhurt by a collision of up to this much damage
# terrain-relief        comes off the difficulty of curbs, potholes and the like
# ram                   for rams with its facings, multiplies the damage dealt and taken; charge explodes once if armed
# cocoon-hp, -turns     the block of foam that it makes
# launch-height         how high an ejection seat throws its occupant, in feet
# glide, glide-per-turn how far an ejected person can fly, in feet
accessories:
  gun-controls:
    name: Gun controls
    summary: A station from which a gunner works the car's weapons and picks out targets.
    cost-per-weapon: 25
    weight: 5
    spaces: 1
    hp: 10
    zone: interior
    crewed: true
    repeatable: true
    aimed-to-hit: 2
    rulings: [gunners]
  roll-cage:
    name: Roll cage
    summary: Steel tubing that stiffens the car and protects it in a roll.
    cost: 800
    weight: 300
    spaces: 4
    hp: 10
    zone: interior
    hp-bonus: 5
    handling: 1
    roll-factor: 0.5
    group: roll cage
    install: 14
  foam-filled-roll-cage:
    name: Foam-filled roll cage
    summary: A lighter cage that protects just as well.
    cost: 1000
    weight: 200
    spaces: 4
    hp: 10
    zone: interior
    hp-bonus: 5
    handling: 1
    roll-factor: 0.5
    group: roll cage
    install: 14
  passenger-seat:
    name: Passenger seat
    summary: A plain seat for a gunner or a passenger.
    weight: 75
    spaces: 2
    hp: 10
    zone: interior
    seats: 1
    free-copy: 4
    repeatable: true
    rulings: [seats]
  safety-seat:
    name: Safety seat
    summary: A padded passenger seat with a harness, which keeps its occupant safe in lesser crashes.
    cost: 250
    weight: 50
    spaces: 2
    hp: 10
    zone: interior
    seats: 1
    safe-up-to: 20
    repeatable: true
    rulings: [seats]
  ejection-seat:
    name: Ejection seat
    summary: A passenger seat that fires its occupant clear under a paraglider.
    cost: 5000
    weight: 200
    spaces: 2
    hp: 10
    zone: interior
    seats: 1
    launch-height: 1000
    glide: 3000
    glide-per-turn: 250
    repeatable: true
    install: 16
    rulings: [seats]
  freeze-foam:
    name: Freeze foam
    summary: Fills the cabin with a fireproof block that protects the crew and holds them still.
    cost: 1000
    weight: 100
    spaces: 3
    hp: 10
    zone: interior
    cocoon-hp: 40
    cocoon-turns: 5
    fireproof: true
  radio-jammer:
    name: Radio jammer
    summary: Drowns out every radio nearby, which is against the law.
    cost: 750
    spaces: 1
    hp: 10
    referee: true
    referee-decides: which radios it drowns out, and what the law does about it
  ecm:
    name: Electronic countermeasures
    summary: Confuses targeting systems and heat-seekers that are aimed at this car.
    cost: 750
    spaces: 1
    hp: 10
    jams: [targeting-system, heat-seeking]
  nitrous-tank:
    name: Nitrous tank
    summary: One boost for an engine with nitrous injection.
    cost: 250
    spaces: 0.5
    hp: 10
    needs: [nitrous]
    repeatable: true
    rulings: [boosts]
  cryo-tank:
    name: Cryogenic tank
    summary: One boost for motors with superconductors.
    cost: 500
    spaces: 0.5
    hp: 10
    needs: [superconductors]
    repeatable: true
    install: 6
    rulings: [boosts]
  shotgun-shell-box:
    name: Box of shotgun shells
    summary: Spare HE shells for refilling drums between fights.
    cost: 150
    weight: 15
    spaces: 1
    hp: 10
    spare-rounds: 75
    repeatable: true
    rulings: [drums]
    referee: true
    referee-decides: when there is time to refill a drum, which is never during a fight
  wheelspikes:
    name: Wheelspikes
    summary: Blades on the hubs that make a sideswipe worse, above all for tires.
    cost: 200
    hp: 10
    ram: {facings: [left, right], dealt: 2, pierce: 1, tire-factor: 3, tire-pierce: 3}
  targeting-system:
    name: Targeting system
    summary: A gunsight computer that helps every attack, and helps turrets most.
    cost: 500
    hp: 10
    to-hit: 1
    turret-to-hit: 2
  night-vision:
    name: Night vision
    summary: Lets the crew drive and shoot at night as if it were day.
    cost: 2000
    hp: 10
    ignores: [night-driving, night-targeting]
  thermal-vision:
    name: Thermal vision
    summary: Shows targets by their heat, through darkness, weather and plain smoke.
    cost: 7500
    hp: 10
    to-hit: 2
    ignores: [night-targeting, smoke, weather]
  bci-cyberlink:
    name: BCI cyberlink
    summary: A headband that lets a practiced driver pick out targets without losing any control.
    cost: 500
    hp: 10
    free-aim: true
    untrained-skill: -1
    training-days: 14
  drive-by-wire:
    name: Drive-by-wire
    summary: Lets a cyberlinked driver steer by thought.
    cost: 1000
    hp: 10
    handling: 1
    needs: [bci-cyberlink]
  ram-bumper:
    name: Ram bumper
    summary: A steel prow that deals more and takes less in a frontal collision.
    cost: 1500
    weight: 250
    hp: 10
    group: front ram
    ram: {facings: [front], dealt: 1.5, taken: 0.5}
  spiked-ram:
    name: Spiked ram
    summary: A crueler prow that bites into armor and pedestrians.
    cost: 2500
    weight: 300
    hp: 10
    group: front ram
    ram: {facings: [front], dealt: 2, taken: 0.5, pierce: 1, pedestrian-factor: 3}
  explosive-ram:
    name: Explosive ram
    summary: Shaped charges on the bumper that you can arm and use once.
    cost: 2000
    hp: 10
    needs: [ram-bumper]
    ram: {facings: [front], charge: {damage: 3d+3, pierce: 2}}
  rear-explosive-ram:
    name: Rear explosive ram
    summary: The same charges on the tail, with no bumper to soften the crash.
    cost: 2000
    hp: 10
    ram: {facings: [rear], charge: {damage: 3d+3, pierce: 2}}
  external-cameras:
    name: External cameras
    summary: Let the crew aim past alloy window armor.
    cost: 3000
    hp: 10
    ignores: [window-armor]
  infrared-cameras:
    name: Infrared cameras
    summary: Upgrade the cameras so that everyone aboard can see through darkness and plain smoke.
    cost: 10000
    hp: 10
    needs: [external-cameras]
    ignores: [night-driving, night-targeting, smoke]
  long-range-radio:
    name: Long-range radio
    summary: Reaches much farther than the CB that every car has.
    cost: 200
    hp: 10
    radio-miles: 25
    referee: true
    referee-decides: what comes of a call
  radio-encryption:
    name: Radio encryption
    summary: Keeps a team's radio talk private.
    cost: 150
    hp: 10
    referee: true
    referee-decides: who can listen in
  radio-scanner:
    name: Radio scanner
    summary: Picks up any unencrypted talk on any channel.
    cost: 100
    hp: 10
    referee: true
    referee-decides: what it overhears
  driver-safety-seat:
    name: Driver's safety seat
    summary: Keeps the driver safe in lesser crashes, and is lighter than the seat that it replaces.
    cost: 250
    weight: -50
    hp: 10
    safe-up-to: 20
    group: driver's seat
    rulings: [seats]
  driver-ejection-seat:
    name: Driver's ejection seat
    summary: Fires the driver clear under a paraglider.
    cost: 5000
    weight: 100
    hp: 10
    launch-height: 1000
    glide: 3000
    glide-per-turn: 250
    group: driver's seat
    install: 16
    rulings: [seats]
  pimped-ride:
    name: Pimped ride
    summary: Chrome, paint and speakers that win more fame and bring sponsors sooner.
    cost: 2000
    weight: 300
    hp: 10
    win-fame-factor: 1.05
    sponsor-fame: -500
  sunroof:
    name: Sunroof
    summary: A roof hatch for working a pintle or firing hand weapons in any direction.
    cost: 250
    weight: 10
    hp: 10
    hand-weapon-arc: 360
    install: 3
  anti-theft:
    name: Anti-theft system
    summary: Shocks anyone who forces a door, and tracks the car if it is stolen.
    cost: 1000
    hp: 10
    attack: {damage: 5, stun: true}
    referee: true
    referee-decides: when it goes off, whom it hurts, and what tracking the car reveals
  anti-theft-flamethrower:
    name: Anti-theft flamethrower
    summary: Sets the thief on fire.
    cost: 500
    hp: 10
    needs: [anti-theft]
    attack: {damage: 1d, fire: true, burn-time: 2, burn-damage: 1d}
    referee: true
    referee-decides: when it goes off, and whom it hurts
  super-shocks:
    name: Super shock absorbers
    summary: Soak up curbs, potholes and other rough ground.
    cost: 200
    hp: 10
    terrain-relief: 3

# Bought between fights, and not listed in a car file. A cost-share here is of the price of the car's own tires.
supplies:
  armorfill:
    name: Armorfill
    summary: A can of filler with which a trained mechanic mends one damaged layer of armor.
    cost: 20
    rulings: [armor-repair]
  explosive-ram-charge:
    name: Explosive ram charge
    summary: Reloads an explosive ram in a garage.
    cost: 500
  replacement-tires:
    name: Replacement tires
    summary: A new set like the old one, at its list price. One tire costs a quarter of that.
    cost-share: 1
    rulings: [tires]
  gasoline:
    name: Gallon of gasoline
    summary: A gallon of fuel, which most events supply free.
    cost: 10
    referee: true
    referee-decides: how much you burn, and whether you must pay for it
