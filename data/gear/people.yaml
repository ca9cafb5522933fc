# What a person weighs, carries and knows.

person:
  # Pounds and interior spaces, which count only when the crew switch is set to counted.
  weight: 150
  spaces: 3
  # The most that one person can carry, in bulk units (BU) and in pounds.
  carry-bulk: 6
  carry-weight: 50
  # A new character's skill levels in all, the most in any one, and the skills of a character who lists none.
  skill-budget: 8
  skill-cap: 4
  default-skills: {drive: 2, gunnery: 2}

skills:
  drive:
    name: Drive
    summary: Adds to reflex and handling rolls.
  gunnery:
    name: Gunnery
    summary: Adds to attacks with a car's weapons.
  repair:
    name: Repair
    summary: Adds to rolls to install, fix and salvage parts.
  first-aid:
    name: First Aid
    summary: Adds to rolls to stabilize the dying.
  small-arms:
    name: Small Arms
    summary: Adds to attacks with hand weapons.
  unarmed-combat:
    name: Unarmed Combat
    summary: Adds to the stun damage of a punch or kick.
