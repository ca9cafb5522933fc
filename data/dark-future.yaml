# Off-road rules for Dark Future (Games Workshop): an unofficial play aid, which Ballistic's license does not cover.

# damage-speed: the fastest that needs no damage check. handling and cornering: added to handling and to
# the safe speed of a corner. oil: added to oil's safe speed; leave it out where oil does nothing.
# spikes: replaces the safe speed of spikes.
terrain:
  rough: {name: Rough, damage-speed: 30, handling: -2, cornering: -10, oil: 10}
  rocky: {name: Rocky, damage-speed: 20, handling: -2, cornering: -15, oil: 10}
  sand: {name: Sand, damage-speed: 40, handling: -3, cornering: -10, spikes: 30}

# One die, +1 for each step of mph (or part of one) over the damage speed, does harm at this or more.
damage-check: {step: 10, harms-from: 6}

# By one die. The last row also takes anything higher.
wheel-criticals:
  - {up-to: 2, id: handling, name: Handling loss, loses: 1, of: handling}
  - {up-to: 3, id: acceleration, name: Acceleration loss, loses: 2, of: mph of acceleration}
  - {up-to: 4, id: braking, name: Braking loss, loses: 2, of: mph of braking}
  - {up-to: 5, id: split, name: Split tire}
  - {up-to: 6, id: destroyed, name: Tire destroyed}

# A floor hit is one die plus damage, against the floor's armor. It never costs more than most-points.
floor: {damage: 0, most-points: 1, critical: 6}

# immune: takes no wheel damage. every-turn: rolls a wheel critical each turn with this modifier.
# cornering: mph taken off the terrain's penalty.
tires:
  standard: {name: Standard}
  reinforced: {name: Reinforced, immune: yes}
  off-road: {name: Off-road, immune: yes, cornering: 5}
  racing: {name: Racing, every-turn: 1}

# floor: added to a floor hit. handling: taken off the terrain's penalty. immune: no floor hits and no penalty.
suspension:
  standard: {name: Standard}
  partial: {name: Partial, floor: -1, handling: 1}
  full: {name: Full, immune: yes}

# The most points that the ground can take from a vehicle: one damage increment.
caps:
  interceptor: {name: Interceptor, points: 6}
  renegade: {name: Renegade, points: 4}
