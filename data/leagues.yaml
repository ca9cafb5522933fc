# League formats. The original has none, so every figure here is this edition's. Money is in yen.

hull-difficulty: 14      # the Repair check to mend a hull with no garage at hand

# A new league takes a copy of one of these, and the first is the usual one.
#
# divisions              the most that a car may cost in each; a league begins in the first
# prize                  the share of the prize for each place, the share that all the starters divide evenly, and
#                        the most that a sponsor pays for a win
# floor                  the promoter brings a driver's means up to this after a fight
# hull-price             for each HP of hull repaired
# points, experience     for starting, for each kill, and for each place from first down
# level-cost, top-level  a skill's next level costs that level times `level-cost` in experience, up to `top-level`
formats:
  club:
    name: Club
    summary: Every starter shares the prize, and the promoter keeps the broke on the road.
    starting-cash: 25000
    divisions:
      amateur: {name: Amateur, budget: 16000}
      pro: {name: Pro, budget: 35000}
      unlimited: {name: Unlimited}
    prize: {places: [0.12, 0.05, 0.03], starters: 0.8, sponsor-limit: 5000}
    floor: 10000
    hull-price: 50
    pays-healing: true
    points: {start: 1, kill: 1, places: [5, 3, 1]}
    experience: {start: 2, kill: 1, places: [1]}
    level-cost: 2
    top-level: 6
  printed:
    name: Winner takes all
    summary: The prize as the original pays it, with no floor.
    starting-cash: 25000
    divisions:
      amateur: {name: Amateur, budget: 16000}
      pro: {name: Pro, budget: 35000}
      unlimited: {name: Unlimited}
    prize: {places: [1]}
    floor: 0
    hull-price: 50
    pays-healing: true
    points: {start: 1, kill: 1, places: [5, 3, 1]}
    experience: {start: 2, kill: 1, places: [1]}
    level-cost: 2
    top-level: 6
