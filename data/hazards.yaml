night-multiplier: 2    # times the speed penalty

# `penalty` adds to every handling check. Slicks lose their grip in `wet` weather.
weather:
  clear: {name: Clear, penalty: 0}
  light-rain: {name: Light rain, penalty: 1, wet: true}
  heavy-rain: {name: Heavy rain, penalty: 2, wet: true}
  snow: {name: Snow, penalty: 3, wet: true}
  ice: {name: Ice or packed snow, penalty: 4, wet: true}

# `top-speed-cut` is a percentage. Off-road suspension cancels both figures.
terrain:
  road: {name: Road, penalty: 0}
  dirt: {name: Dirt, penalty: 2, top-speed-cut: 25}

wet-slicks: {weather-multiplier: 2, acceleration-lost: 10}

# Super shocks, in the catalogue, ease water, ditches and anything marked `terrain`.
road:
  curb: {name: Curb, difficulty: 6, terrain: true}
  pothole: {name: Pothole, difficulty: 6, terrain: true}
  pedestrian: {name: Pedestrian, difficulty: 6}
  debris: {name: Loose debris, difficulty: 4}
  driver-injured: {name: Driver injured, difficulty: 6}

# Depths are in whole inches.
water:
  slows: 5             # mph lost in each turn spent in it
  deepest: 18
  deepest-off-road: 36
  depths:
    - {up-to: 5, difficulty: 3}
    - {difficulty: 6}

blowout: 3             # difficulty for each tire destroyed

# By points of collision damage.
damage:
  - {up-to: 0}
  - {up-to: 5, difficulty: 3}
  - {up-to: 10, difficulty: 5}
  - {up-to: 15, difficulty: 7}
  - {up-to: 20, difficulty: 9}
  - {up-to: 25, difficulty: 11}
  - {up-to: 30, difficulty: 13}
  - {up-to: 40, difficulty: 15}
  - {crash: true}

# Widths are in feet, and the rows go by mph. In a row with no difficulty, the car falls in.
ditches:
  narrow-under: 2
  widest: 5            # anything wider needs a ramp
  narrow:
    - {up-to: 19, difficulty: 6}
    - {difficulty: 3}
  wide:
    - {up-to: 19}
    - {up-to: 45, difficulty: 8}
    - {difficulty: 3}

# A car flies `feet` for each full `per` mph that it is going over `over`.
ramp: {feet: 15, per: 10, over: 40}
