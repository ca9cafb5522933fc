dropped:
  speed-multiplier: 2    # times the speed penalty
  # The difficulty of avoiding a dropped weapon, by how many feet away the car was when it was dropped.
  distances:
    - {up-to: 20, difficulty: 10}
    - {up-to: 30, difficulty: 8}
    - {up-to: 40, difficulty: 6}
    - {up-to: 50, difficulty: 4}
    - {difficulty: 2}
