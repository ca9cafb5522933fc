# The Targeting Conditions table. Each figure is added to every shot's roll. A body's size is in the catalogue.
targeting:
  side: 1
  aimed: -3              # at a tire, the driver, a weapon or an ammunition can
  target-stopped: 1
  firer-stopped: 1
  net-speed:             # by mph
    - {up-to: 19, to-hit: 0}
    - {up-to: 29, to-hit: -1}
    - {up-to: 39, to-hit: -2}
    - {up-to: 49, to-hit: -3}
    - {up-to: 59, to-hit: -4}
    - {to-hit: -6}
  smoke: -3
  concealment: -3
  fog: -3
  weather: {light-rain: -2, heavy-rain: -3}
  night-multiplier: 2    # times every penalty above, and the penalty for a small body
  aim-dice: 1            # handling dice that a driver spends on an aimed shot

damage:
  deflects-from: 2       # a lower roll never deflects, and
  deflects-always: 6     # this roll always does
  deflected-blast: 1/2   # the share of its damage that a deflected blast hit still deals
  inside: 1/2            # the share of hull damage that also reaches the powerplant or the driver
  wear: 1                # under the penetration house rule, armor loses this plus pierce for each hit that it stops
  blast-step: 10         # feet; for each full step, a pedestrian's damage is multiplied by blast-falloff
  blast-falloff: 1/2

# `junk-at` is the hull HP at which a wreck breaks up. Areas are in square feet.
wrecks:
  hp-share: 1/2          # of the car's original HP, for anything that rams the wreck
  junk-at: -10
  pieces: 1d
  junk-weight: 1/2       # the share of the car's weight that is left in the pieces
  junk-feet: 20          # how far away the pieces land
  junk-debris: 15
  debris-from: 10        # hull damage at once
  debris: [5, 5, 5, 10, 10, 10]   # for each face of a die
