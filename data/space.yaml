# Lengths are in game feet, and angles in degrees. The original has none of these figures: see rulings/space.yaml.

# A person, a piece of junk and a mine are round, and this far across.
sizes: {car-length: 15, car-width: 6, person: 2, junk: 3, mine: 2, wall-section: 10}

# How far to either side a fixed weapon bears, and a hand weapon at a window. A mount's arc is in the catalogue.
arcs: {fixed: 15, window: 45}

# Courses up to `same-way` apart are the same way, and from `opposed` apart they are opposed.
courses: {same-way: 45, opposed: 135}

reach: 5               # the widest gap for a punch, first aid, an extinguisher or getting in
grenade-miss: 10       # how far off a grenade lands when it misses

paths:
  spacing: 15          # the travel between one maneuver and the next
  shunt: 15            # the travel over which a shunt slides sideways
  reverse: {speed: 10, bends: 1}
  fishtails: {minor: 20, major: 40}   # the angle of each swing in crashes.yaml

contact:
  stops-short: 1       # the gap left when one thing runs into another
  glancing: 30         # a flank or a wall that is met at less than this angle is only scraped
  glancing-share: 1/2  # the share of its speed at which a car scrapes a wall
  ramp: 45             # how far off a ramp's line a car may be

round-limit: 20        # for a scenario that gives none
