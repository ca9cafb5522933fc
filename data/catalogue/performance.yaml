# How power and weight become speed, and the other figures that belong to no one part.

performance:
  # The weight bands, in pounds. The first also takes lighter cars, and nothing heavier than the last can move.
  # mpg-penalty comes off an engine's MPG, or off a motor's range as a percentage.
  lightest: 2000
  columns:
    - {up-to: 2999, mpg-penalty: 0}
    - {up-to: 3999, mpg-penalty: 0}
    - {up-to: 4999, mpg-penalty: 2}
    - {up-to: 5999, mpg-penalty: 4}
    - {up-to: 6999, mpg-penalty: 6}
    - {up-to: 7999, mpg-penalty: 8}
    - {up-to: 9000, mpg-penalty: 10}
  # For each power, top speed/acceleration in each column. A car on an X cannot move.
  rows:
    1000: [60/5, 50/5, X, X, X, X, X]
    1500: [70/10, 60/5, X, X, X, X, X]
    2000: [80/15, 70/10, 60/5, X, X, X, X]
    2500: [90/15, 80/10, 70/5, X, X, X, X]
    3000: [100/20, 90/15, 80/10, 60/5, X, X, X]
    3500: [110/20, 100/15, 90/10, 70/5, X, X, X]
    4000: [120/25, 110/15, 100/15, 80/5, 60/5, X, X]
    4500: [130/25, 120/20, 110/15, 90/10, 70/5, X, X]
    5000: [140/25, 130/20, 120/15, 100/10, 80/10, 60/5, X]
    5500: [150/30, 140/20, 130/20, 110/15, 90/10, 70/5, X]
    6000: [160/30, 150/25, 140/20, 120/15, 100/15, 80/10, 60/5]
    6500: [170/30, 160/25, 150/20, 130/20, 110/15, 90/10, 70/5]
    7000: [180/35, 170/25, 160/25, 140/20, 120/20, 100/15, 80/10]
    7500: [190/35, 180/30, 170/25, 150/20, 130/20, 110/15, 90/10]
    8000: [200/35, 190/30, 180/30, 160/25, 140/25, 120/20, 100/15]
    8500: [210/35, 200/35, 190/30, 170/30, 150/25, 130/20, 110/15]
    9000: [220/35, 210/35, 200/35, 180/30, 160/25, 140/20, 120/15]

  # Motors add this much acceleration, but not past the cap.
  electric-bonus: 5
  electric-cap: 35

  # The power that the first and the second turbo add, and the MPG for having any.
  turbo-power: [1500, 1000]
  turbo-mpg: 5

  # Weight is rounded to overweight-rounding. Each full overweight-step above the maximum costs overweight-penalty.
  overweight-rounding: 50
  overweight-step: 100
  overweight-penalty: 5

  # A top speed that has been multiplied is rounded down to a multiple of this.
  speed-step: 5
  least-mpg: 1

  # The dice that a car has before bonuses, which is also the minimum when the handling switch is bonuses-only.
  handling-dice: 1

  # The multiplier on range when cruising at each percentage of top speed.
  cruising: {40: 1.15, 60: 1, 80: 0.75}

# Salvaging a part is this much harder than installing it.
salvage-penalty: 2

# The reach of the CB radio that every car has.
cb-miles: 10
