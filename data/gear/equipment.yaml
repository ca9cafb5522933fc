# Worn and carried equipment. Worn gear has no bulk.
#
# pocket                 bulk units that it adds to what you can carry
# pouches                how many items of each kind it holds, which then have no bulk
# slings, sling-factor   the kinds of weapon that it can carry, and the multiplier on that weapon's bulk
# armor, armor-dv        points of personal armor, and the roll that deflects a hit
# fire-factor            multiplies fire damage; fireproof means that the wearer cannot catch fire
# collision-factor       multiplies collision damage, and collision-relief comes off it
# skill-bonus            added to rolls with each skill
equipment:
  nomex-suit:
    name: Nomex racing suit
    summary: Overalls that resist flame and never catch fire.
    kind: worn
    cost: 400
    fire-factor: 0.5
    fireproof: true
  racing-helmet:
    name: Racing helmet
    summary: Softens the wounds and the stun of a collision.
    kind: worn
    cost: 500
    collision-factor: 0.5
  body-armor:
    name: Body armor
    summary: A heavy vest that stops bullets.
    kind: worn
    cost: 1000
    weight: 25
    armor: 2
    armor-dv: 3
    hp-bonus: 5
  racing-armor:
    name: Racing armor
    summary: A light suit with pouches that protects against bullets, fire and crashes.
    kind: worn
    cost: 3000
    weight: 10
    armor: 3
    armor-dv: 3
    hp-bonus: 5
    collision-relief: 5
    fire-factor: 0.5
    fireproof: true
    pocket: 2
    pouches: {pistol: 1, grenade: 2}
  tactical-vest:
    name: Tactical vest
    summary: Unarmored webbing with many pouches.
    kind: worn
    cost: 50
    pocket: 3
    pouches: {pistol: 1, grenade: 2, pistol-magazine: 2, rifle-magazine: 6}
  holster:
    name: Holster
    summary: Keeps a one-handed weapon ready while your hands are free.
    kind: worn
    cost: 20
    repeatable: true
    referee: true
    referee-decides: when having your hands free matters
  sling:
    name: Sling
    summary: Carries one weapon on your shoulder, where it is less bulky.
    kind: worn
    cost: 20
    slings: [pistol, long-gun, shotgun, launcher]
    sling-factor: 0.5
    rulings: [bulk]
  shotgun-scabbard:
    name: Shotgun scabbard
    summary: Carries a shotgun as a sling does, and leaves your sling free.
    kind: worn
    cost: 20
    slings: [shotgun]
    sling-factor: 0.5
    repeatable: true
    rulings: [scabbard]
  backpack:
    name: Backpack
    summary: Holds anything that you can fit in it.
    kind: worn
    cost: 100
    pocket: 6
  night-vision-goggles:
    name: Night vision goggles
    summary: Let you shoot at night as if it were day, by hand or with a car's gun, but are no help in driving.
    kind: worn
    cost: 1000
    ignores: [night-targeting]
    rulings: [goggles]
  bandolier:
    name: Bandolier
    summary: A belt of loops for spare shotgun shells, which then have no bulk.
    kind: worn
    cost: 20
    pouches: {shotgun-shell: 24}
    repeatable: true
  grenade-bandolier:
    name: Grenade bandolier
    summary: A belt of pouches for hand grenades or grenade shells.
    kind: worn
    cost: 20
    pouches: {grenade: 10}
    repeatable: true
  augmented-reality:
    name: Augmented reality system
    summary: Glasses that guide your repairs and your aim.
    kind: worn
    cost: 500
    skill-bonus: {repair: 2, small-arms: 1}
  field-radio:
    name: Portable field radio
    summary: A long-range radio that is worn in place of a backpack.
    kind: worn
    cost: 1000
    radio-miles: 25
    excludes: [backpack]
    referee: true
    referee-decides: what comes of a call
  fire-extinguisher:
    name: Fire extinguisher
    summary: Shortens a fire's burn time.
    cost: 100
    bulk: 4
    burn-relief: 3
  comlink:
    name: Comlink
    summary: A pocket computer that calls other comlinks and cars.
    cost: 500
    bulk: 1
    referee: true
    referee-decides: whom it can reach
  walkie-talkies:
    name: Walkie-talkies
    summary: A pair of short-range CB radios.
    cost: 50
    bulk: 2
    radio-miles: 5
    referee: true
    referee-decides: what comes of a call
  first-aid-kit:
    name: First aid kit
    summary: Dressings and drugs that help to stabilize the dying.
    cost: 20
    bulk: 3
    uses: 10
    skill-bonus: {first-aid: 1}
  trauma-kit:
    name: Trauma kit
    summary: A paramedic's bag that helps more and lasts longer.
    cost: 100
    bulk: 4
    uses: 25
    skill-bonus: {first-aid: 2}
    rulings: [gear-gaps]
  smartgun-system:
    name: Smartgun system
    summary: A laser and camera that improve the aim of one firearm, the first in your list of gear.
    cost: 1000
    to-hit: 2
  spike-strip:
    name: Spike strip
    summary: A roadblock that you unroll on foot, which then works like one that a car drops.
    bulk: 4
    vehicle-part: spike-strip
    rulings: [gear-gaps, spike-strip]
  c4:
    name: C4
    summary: A pound of plastic explosive with a radio detonator, which you lay and then set off. Pounds laid together add up their damage and radius.
    cost: 100
    weight: 1
    bulk: 1
    radio-miles: 1
    attack: {damage: 2d, blast: true, blast-radius: 10}
    rulings: [gear-gaps]
    referee: true
    referee-decides: how far it can be thrown, and any trigger but its radio, such as a timer, a comlink or an anti-theft system
