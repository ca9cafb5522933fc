# Speeds are in mph.

# The speed table: inches moved = inches-per-mph x rounded speed - less-inches, and never below 0.
distance:
  scale: 1/64          # the scale that those inches are for
  round-to: 10
  inches-per-mph: 0.3
  less-inches: 2
  listed-to: 200       # where the book's table stops; the formula carries on

# The usual scales, and the models that come in each.
scales:
  - {scale: 1/64, models: Hot Wheels and Matchbox cars}
  - {scale: 1/24, models: Plastic model kits, also: 1/25}   # `also` lists scales that are played as this one
  - {scale: 1/43, models: Collectors' die-cast cars}
  - {scale: 1/87, models: HO railroad models}

braking:
  limit: 75            # the most that a car can shed in one turn
  # By mph shed. A row with neither a difficulty nor `crash` is free.
  bands:
    - {up-to: 25}
    - {up-to: 35, difficulty: 4}
    - {up-to: 45, difficulty: 6}
    - {up-to: 55, difficulty: 8}
    - {up-to: 65, difficulty: 12}
    - {crash: true}

# The Speed and Maneuvering table. `penalty` adds to the difficulty of handling checks, and `max-bend` is in degrees.
# `bend-penalty` stands in for the multiplied penalty on a bend. The last row also covers anything faster.
maneuvering:
  - {up-to: 10, penalty: 0, max-bend: 180, ram-damage: 3}
  - {up-to: 20, penalty: 0, max-bend: 140, ram-damage: 1d}
  - {up-to: 40, penalty: 0, max-bend: 100, ram-damage: 2d}
  - {up-to: 50, penalty: 0, max-bend: 80, ram-damage: 2d+3, bend-penalty: 1}
  - {up-to: 60, penalty: 1, max-bend: 60, ram-damage: 3d}
  - {up-to: 70, penalty: 2, max-bend: 40, ram-damage: 3d+3}
  - {up-to: 80, penalty: 4, max-bend: 35, ram-damage: 4d}
  - {up-to: 90, penalty: 6, max-bend: 30, ram-damage: 4d+4}
  - {up-to: 100, penalty: 8, max-bend: 25, ram-damage: 5d}
  - {up-to: 110, penalty: 10, max-bend: 20, ram-damage: 5d+5}
  - {up-to: 120, penalty: 12, max-bend: 15, ram-damage: 6d}
  - {up-to: 130, penalty: 14, max-bend: 10, ram-damage: 6d+6}
  - {up-to: 140, penalty: 16, max-bend: 5, ram-damage: 7d}
  - {up-to: 150, penalty: 18, max-bend: 5, ram-damage: 7d+1}
  - {up-to: 160, penalty: 20, max-bend: 5, ram-damage: 7d+2}
  - {up-to: 170, penalty: 22, max-bend: 5, ram-damage: 7d+3}
  - {up-to: 180, penalty: 24, max-bend: 5, ram-damage: 7d+4}
  - {up-to: 200, penalty: 26, max-bend: 5, ram-damage: 8d}
