# Wild Talents

wt-base-actions:
  title: Multiple actions (unconfirmed)
  text-says: Drivers may take multiple actions, but the cost is left to the base game.
  ruling: >-
    Each action after the first costs {value}`wild-talents.dice.extra-action`d, and each action needs a set of its own.
  why: >-
    This is the base game's rule as we recall it. We have not checked it against the book, so trust your copy over ours.

wt-base-damage:
  title: Shock on a full location (unconfirmed)
  text-says: Locations fill with Shock or Killing, but how boxes are marked is left to the base game.
  ruling: Damage takes empty boxes first. When none is left, each further point turns one box of Shock to Killing.
  why: This is the base game's rule as we recall it. We have not checked it against the book.

wt-base-armor:
  title: What HAR and LAR do (unconfirmed)
  text-says: Cars have both kinds of armor, and neither is explained.
  ruling: >-
    Each point of HAR takes 1 from the attack's Width, and can break the set. LAR then cuts the Shock to
    {value}`wild-talents.armor.shock-through`, and each point of it turns one Killing into Shock.
  why: This is the base game's rule as we recall it. We have not checked it against the book.

wt-base-area:
  title: Area dice (unconfirmed)
  text-says: Occupants take Area dice, which are not explained.
  ruling: >-
    Each Area die deals {value}`wild-talents.collisions.area-damage` point to the hit location that it shows.
  why: This is the base game's rule as we recall it. We have not checked it against the book.

wt-quality:
  title: Quality off the scale
  text-says: Quality is the sum of three stats, so it runs from −6 to +6, but only −1 to 2 have names.
  ruling: >-
    A sum beyond the named ones takes the nearest name. Anything under {value}`wild-talents.quality.1.up-to` is Junk,
    and anything over {value}`wild-talents.quality.-2.up-to` is Performance.
  why: Quality is only a description, so nothing else changes.

wt-location-zero:
  title: Location 0
  text-says: The Drive Train is listed as location 0, after location 9.
  ruling: >-
    A set of Height {value}`wild-talents.locations.drive-train.up-to` hits the Drive Train.
  why: Most d10s print their 10 as a 0.

wt-armor:
  title: A car's own armor
  text-says: >-
    Negative Durability reduces a car's natural LAR, but the only figure given is the LAR 2 that protects passengers.
  ruling: >-
    The car itself also has LAR {value}`wild-talents.armor.light`, less any negative Durability. Positive Durability is
    its HAR. Neither helps against a ram or a Force.
  why: >-
    No other figure is offered, and the armor is described as working against attacks that do not come from vehicles.

wt-set-choice:
  title: Which set the odds assume
  text-says: A roll can hold several sets, and the player picks among them.
  ruling: >-
    This book's odds take the widest set, and the highest of equally wide ones. A defender uses whichever set will stop
    the attack.
  why: Width wins ground and deals damage. At the table you may still choose another set.

wt-chase:
  title: Ties and misses in a chase
  text-says: >-
    The gap changes by the difference in Width, and Speed decides between identical sets. Nothing covers a roll with no
    set, or how far Speed moves the gap.
  ruling: >-
    A roll with no set has Width 0. If the Widths are equal, the gap stays as it is. If the Heights match too, the car
    with the higher Speed gains {value}`wild-talents.chase.edge`. The gap never drops below 0, and the quarry escapes at
    {value}`wild-talents.chase.escape`.
  why: This keeps both printed rules, and gives the tie-break the smallest effect that it can have.

wt-race-tie:
  title: A photo finish
  text-says: The first driver to reach the target Width wins, but both can reach it in one round.
  ruling: The greater total wins, and then the higher Speed. If both are equal, it is a dead heat.
  why: Speed already settles identical sets.

wt-hazard:
  title: Passing a hazard
  text-says: A driver who fails to beat a hazard's Difficulty takes a Width penalty of no stated size.
  ruling: >-
    A set as high as the Difficulty passes. The referee chooses the penalty, which comes off
    that driver's Width for one round.
  why: Difficulty is a minimum Height, and any size of penalty would be our invention.

wt-force-stat:
  title: Force uses Speed
  text-says: Forcing is rolled with Speed, although Handling is the stat for outmaneuvering another car.
  ruling: Roll Speed to Force and Handling to resist. The damage counts as a crash, so it can harm the Drive Train.
  why: The specific rule outranks the general description.
  other-reading: Both drivers roll Handling.

wt-ram:
  title: Rolling to ram
  text-says: Collision damage depends on Width, but no roll is described.
  ruling: Ram with the same opposed roll as a Force. Use the rammer's speed alone, except in a head-on crash.
  why: Force is the only other attack made with a car, and only head-on crashes are said to combine speeds.

wt-sideswipe:
  title: Half of a sideswipe
  text-says: The Chassis takes half as much as the Outer Body.
  ruling: >-
    Halve the Shock and the Killing separately, with the Killing for speed included, and round each down. The Outer Body
    still takes all of its damage.
  why: The original gives no rounding and makes no exception for speed.

wt-overflow:
  title: Damage that spills over
  text-says: Once the Outer Body or Front End is full of Killing, further damage goes deeper.
  ruling: Mark a hit's Killing before its Shock. Whatever does not fit moves on at once, as part of the same hit.
  why: Otherwise a huge crash could do no more than a modest one.

wt-penalties:
  title: Damage penalties
  text-says: >-
    A Front End costs 1d when full of Shock and 2d when full of Killing. Each lost wheel narrows the widest set.
  ruling: >-
    A Front End costs {value}`wild-talents.penalties.front-end-shock`d once every box is marked, and
    {value}`wild-talents.penalties.front-end-killing`d instead once they all hold Killing. If lost wheels cut your set
    down to one die, it fails, but you may use another set. Wiggle dice make up for lost Width, one for one.
  why: The two penalties describe one part getting worse, and a single die is never a set.

wt-called-shot:
  title: Aiming at an occupant
  text-says: A shot at a particular person costs 1d, for two stated reasons.
  ruling: >-
    Aiming at one person costs {value}`wild-talents.penalties.called-shot`d in all. Any set hits that person, on the
    location given by its Height.
  why: Both reasons are offered for a single penalty.

wt-passenger-tie:
  title: Tied passengers
  text-says: Everyone inside rolls a die and the highest is hit, with no word on ties.
  ruling: >-
    Occupants who tie for the highest die roll again to see who is hit. The location is still the number on which they
    tied.
  why: The highest die is meant to make a hit on the upper body likely, and it still does.

wt-area-cap:
  title: More than ten Area dice
  text-says: A head-on crash adds both cars' Area dice, which can make 16.
  ruling: >-
    Roll every Area die. The limit of {value}`wild-talents.dice.most` dice in a pool does not apply to them.
  why: The original expects a great many dice here, and they are not rolled for sets.
