# About the cars in data/cars/.
#
# A car with "printed" figures is from Ballistic v0.25, which warns that they are out of date. If it no longer moves as
# printed, its file holds the repaired car, and printed-chassis is the chassis that undoes the repair.
# The rest are only named in v0.25. Their bodies are the author's, and their designs and budgets are this edition's.
samples:
  skeeter:
    role: A nimble hub-motor runabout that stings with one light gun and hides in smoke.
    printed: {cost: 12115, weight: 2131, max-weight: 2250, hp: 25, handling-bonus: 2, acceleration: 25, top-speed: 80, range: 500}
    differences: The original lists Small motors, but its weight, top speed and range are exactly those of the same car with
      Micro motors. We keep the motors that it lists.
  firebug:
    role: A tiny brawler that gets close enough to use its turreted flamethrower.
    printed: {cost: 12050, weight: 2180, max-weight: 2250, hp: 25, handling-bonus: 2, acceleration: 15, top-speed: 80, range: 400}
    differences: The printed acceleration leaves out the electric bonus. The turret and the flamethrower's fuel make up
      most of the extra cost and weight.
  hyena:
    role: The cheapest way into the arena, with twin light guns and one rocket to start a fire.
    budget: 8000
  stiletto:
    role: An electric sprinter that takes the lead at once and oils the track behind it.
    budget: 22000
  thrasher:
    role: A backwoods pickup with a friend in the bed working a heavy machine gun.
    budget: 12000
  pioneer:
    role: A sharp-handling minelayer with no guns at all.
    printed: {cost: 14950, weight: 2850, max-weight: 2750, hp: 35, handling-bonus: 4}
    printed-chassis: medium
    repair: As printed it is too overweight to accelerate, so this edition gives it a heavy chassis.
    differences: The original names no armor material, so we assume Kevlar. A hatchback has no cargo zone, so the mines ride
      inside. The printed handling leaves out the roll cage.
  vulture:
    role: A missile carrier whose gunner steers heavy rockets from a turret.
    printed: {cost: 21895, weight: 3176, max-weight: 3250, hp: 45, handling-bonus: 1, acceleration: 35, top-speed: 130}
    printed-chassis: medium
    repair: As printed it is too overweight to accelerate, so this edition gives it a heavy chassis.
    differences: The printed cost seems to leave out the turret, and the printed weight probably uses an older, lighter
      body.
  coyote:
    role: A smuggler's car that runs at night, leaves the road, and drops smoke and spikes together.
    budget: 21000
  typhoon:
    role: A nitrous-fed racer that opens with a salvo of armor-piercing rockets.
    printed: {cost: 24685, weight: 3366, max-weight: 3250, hp: 45, handling-bonus: 5, acceleration: 20, top-speed: 130, mpg: 40}
    printed-chassis: medium
    repair: As printed it is too overweight to accelerate, so this edition gives it a superheavy chassis.
    differences: At its printed weight, these rules give its printed speed and acceleration. That weight probably uses
      an older, lighter body. We read its drums as two in all, full of HE shells.
  sidewinder:
    role: An ambusher that spends its heat-seekers early and has little left afterward.
    budget: 27000
  warhawk:
    role: A duelist built around one autocannon, which keeps its thick nose to the enemy.
    budget: 35000
  carnivore:
    role: A rammer with its engine safely in the tail and nitrous for the charge.
    budget: 20000
  boomslang:
    role: A trapper that wants to be chased, with every weapon pointing backward.
    budget: 25000
  hannibal:
    role: Off-road artillery that knocks cars out of control with grenades and then rams them.
    budget: 34000
  penumbra:
    role: A sponsor's showpiece that lays its own smoke and fires a Gatling gun through it.
    budget: 75000
  tyrant:
    role: A rolling fortress with a gunner for each turret, meant to face several cars at once.
    budget: 50000
  cutthroat:
    role: A stripped, very fast showboat that pulls alongside and fires a shotgun broadside.
    budget: 33000
  paladin:
    role: A fireproof escort whose job is to get a passenger home alive.
    budget: 55000
