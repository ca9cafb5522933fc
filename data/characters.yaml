# What a character can take, and what one can do. The skills and the carrying limits are in gear/people.yaml, and a
# person's hit points and Hit Rating are in turn.yaml.

wounds:
  dying-at: 0          # at these HP or fewer a character is dying
  dead-at: -6
  bleeding: 1          # HP lost each turn while dying
  knockout-over: 5     # more collision wounds than this, all at once, knock a character out

# These thresholds are for HP less stun.
stun:
  stunned-at: 0
  out-at: -6
  unarmed-out-at: 0    # a punch or a kick knocks out sooner
  stunned-turns: 2
  out-turns: 2d

first-aid:
  roll: 2d
  least-skill: 1
  per-hp: 3            # difficulty for each HP below zero

repair:
  roll: 2d
  armorfill-skill: 1   # the level needed to patch armor
  ammunition: 0        # the difficulty of salvaging ammunition
  months-per-level: 6  # full-time work as a mechanic, to gain a level after a character is made
  # A guide for jobs that have no difficulty of their own.
  bands:
    - {up-to: 0, name: Anyone, jobs: "unload ammunition, charge batteries, change oil or a tire, bolt on a weapon or armor, clear a jam"}
    - {up-to: 10, name: Handy, jobs: "fit nitrous, change brake calipers, use Armorfill"}
    - {up-to: 12, name: Hard for an amateur, jobs: "rewire a car, fit headers or a pressure plate"}
    - {up-to: 14, name: Easy for a mechanic, jobs: "mend a powerplant, rebuild an engine, do simple welding, fix minor structural damage"}
    - {up-to: 16, name: Testing for a mechanic, jobs: "mend an oil system or a transmission, fix significant structural damage"}
    - {up-to: 18, name: Hard for a mechanic, jobs: "mend a turbocharger, blueprint an engine, fix severe structural damage"}

on-foot:
  run: 10              # feet a turn
  unarmed: 1d          # stun, before adding the Unarmed Combat skill
  unarmed-skill: 1     # the level needed to do any harm
  exit-mph: 10         # leaving a moving car costs `exit-wounds` for each full step of this speed
  exit-wounds: 1
  # Each deed, and the kind of action in turn.yaml that it takes.
  deeds:
    enter: {name: Get into a stopped car, action: full-turn}
    exit: {name: Get out of a car, action: full-turn}
    unharness: {name: Get out of a paraglider, action: full-turn}
    sunroof: {name: Stand up in a sunroof or sit down, action: full-turn}
    unarmed: {name: Punch or kick, action: complex}
    first-aid: {name: Give first aid, action: full-turn}

driver-loss:
  crash-table: 1
  takeover: 7          # the difficulty of taking the wheel
  handling-lost: 4     # comes off the car's handling for whoever takes it
