# Top Secret/S.I. (TSR): an unofficial play aid, which Ballistic's license does not cover.
# A modifier is added to a skill, and the roll of 00 to 99 must be at or under the sum.

# Not in the summary that this file follows; see the ruling ts-dice.
breaks: {lucky-up-to: 4, bad-from: 95}

# By degrees turned: the speed from which a check is due. Anything sharper takes a special maneuver.
turns:
  - {up-to: 45, check-from: 50}
  - {up-to: 90, check-from: 25}

# The share of the Acceleration rating that needs no check, and that a failed check still gains.
free-acceleration: 1/2

braking:
  # By mph shed over the Braking rating. More than the last row is not possible.
  bands:
    - {up-to: 10, halved: no}
    - {up-to: 20, halved: yes}
  handling-lost: 10
  failed-slows: 5  # mph

# By the number of flat tires. The last row serves for more, with further-flat added for each.
flats:
  - {up-to: 1, handling: -20, performance: 1/2}  # the share of top speed and Acceleration that is left
  - {up-to: 2, handling: -30, performance: 1/4}
further-flat: -10

maneuvers:
  bootleg: {least-speed: 25, turns: 2}  # its modifier is minus the speed
  braking-skid: {modifier: -25, widest-angle: 90}
  downshift: {modifier: -15, acceleration-times: 2, most-turns: 3, braking: 5}
  swerve: {modifier: -10, feet: 10}
  bump: {modifier: -40}  # and a push
  controlled-spin: {modifier: -40, crash: 1}  # crash is added to the Crash Table roll
  unstuck: {modifier: -20, four-wheel-drive: 20, each-chain: 5, each-pusher: 10}
  jump:
    modifier: -40
    least-speed: 30
    feet: 10            # at the least speed
    step: 10            # each further step of this many mph...
    feet-per-step: 5    # ...adds this far
    ramp-speed: 60      # from this speed a raised ramp multiplies the distance...
    ramp-times: 2       # ...by this
    crash-margin: 30    # missing by this much crashes on landing...
    mph-per-crash-point: 10  # ...at +1 on the Crash Table for each this many mph
  obstacles:
    blocked-lane: {name: Lane and shoulder blocked, modifier: -10}
    narrow-alley: {name: Narrow alley, modifier: -20}

# +1 on the Crash Table for each step of mph, or part of one, over this speed.
fast-crashes: {over: 100, step: 10}

safety:
  belt: 3                # wounds saved
  bag: 3                 # in a front or rear collision
  bag-from-side: 2
  bag-locations: [0, 1, 2, 3]
  helmet-share: 1/2      # of the wounds to the head
  helmet-attack: -10     # unless the shot is prepared
  belt-attack: -20       # ahead, unless through the windshield
  # Not in the summary; see the ruling ts-dice.
  head-location: 0
  last-location: 9

shooting:
  sizes:
    car: {name: "Car, or not listed"}
    motorcycle-end: {name: "Motorcycle, end on", halved: yes}
    motorcycle-side: {name: "Motorcycle, side on", modifier: -10}
    medium-truck-side: {name: "Medium truck, side on", modifier: 10}
    large-truck-side: {name: "Large truck, side on", modifier: 30}
  # By the target's mph.
  movement:
    - {up-to: 10, name: Slow, modifier: -10}
    - {up-to: 35, name: Medium, modifier: -25}
    - {name: Fast, modifier: -40}
  same-line: -10
  # The anti-vehicle rating only cancels Protection.
  weapons:
    light-machine-gun: {name: Light machine gun, rating: 10, counts: barrels}
    heavy-machine-gun: {name: Heavy machine gun, rating: 20, counts: barrels}
    hand-grenade: {name: Hand grenade, rating: 20}
    dynamite: {name: Dynamite or plastique, rating: 10, counts: charges}
    mortar: {name: Mortar, rating: 25}
    artillery-round: {name: Artillery round, rating: 50}
    tank-gun-round: {name: Tank gun round, rating: 70}
    missile: {name: Missile, rating: 50}
  # What each barrel after the first adds.
  mounts: {most-barrels: 4, rating: 5, damage: 1}

# Grades of hard cover, and the Protection ratings that count as each.
cover:
  - {name: HC-1, least: 21, most: 50, materials: "Metal chain, bulletproof glass"}
  - {name: HC-2, least: 51, most: 69, materials: "Plastic or Kevlar chain, ordinary walls"}
  - {name: HC-3, least: 70, most: 100, materials: "Steel or aluminum sheet, brick, bomb blankets"}
  - {name: HC-4, least: 101, most: 150, materials: "Tank steel, reinforced concrete"}
