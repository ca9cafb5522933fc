# Dark Future. "The original" here is a fan's article on terrain, not the rulebook.

df-terrain-list:
  title: Three terrains
  text-says: The article describes three terrains and then stops, so it may once have had more.
  ruling: Play with the three terrains that the article describes. Ground that nobody has named is rough.
  why: We add no terrain of our own.

df-parity:
  title: Odd or even
  text-says: >-
    A check of 6 or more does damage, and the roll is then read as odd or even, with no word on whether the modifier
    counts.
  ruling: The modified roll decides whether there is damage. The face of the die alone decides where it falls.
  why: The article sends you back to the die as it was rolled.
  other-reading: Read odd or even from the modified total.

df-racing:
  title: Racing tires
  text-says: Racing tires roll on the wheel table every turn at +1, and the table ends at 6.
  ruling: >-
    Roll on the wheel table once in every turn off the road, at any speed. An even damage check adds no second wheel
    roll, and a total past the end of the table counts as its last row.
  why: The roll is called automatic, so it does not wait for a damage check.

df-floor:
  title: Rolling a floor hit
  text-says: >-
    The floor takes a hit at +0 for at most 1 point, and a 6 is critical. How a hit is rolled is left to the base
    game.
  ruling: >-
    Roll a new die, at {value}`dark-future.suspension.partial.floor|signed` with partial suspension. If it beats the
    floor's armor, lose {value}`dark-future.floor.most-points` point. A die that shows
    {value}`dark-future.floor.critical` is critical whether or not it gets through.
  why: >-
    The damage check's die is always odd for a floor hit, so it could never show the 6. Damage as the die plus its
    modifier, less armor, is the base game as remembered; we could not confirm it.

df-immunity:
  title: What gear protects
  text-says: >-
    Full suspension is said to take no damage at all, in a passage about the floor. Reinforced and off-road tires are
    said to cancel wheel damage.
  ruling: >-
    Full suspension protects the floor and not the wheels. Reinforced or off-road tires cancel every wheel result from
    the ground, even one that comes from a floor critical.
  why: Each is described beside the part that it guards, and a car then has a reason to fit both.
  other-reading: Full suspension makes the whole vehicle immune.

df-cap:
  title: Counting toward the cap
  text-says: The ground can take no more than one damage increment from a vehicle.
  ruling: >-
    Count only the points lost to the ground, and count them over the whole game. Keep rolling at the cap, because
    criticals still happen.
  why: The cap is there so that terrain alone cannot wreck a car, and gunfire is no part of that.

df-headings:
  title: Handling and Safe Speed
  text-says: One untitled passage covers grip and another covers corners.
  ruling: >-
    The article's two untitled passages explain each terrain's Handling Modifier and Safe Speed. Gear can shrink either
    penalty to nothing, but never turns it into a bonus.
  why: They come in the same order as those two entries in every terrain.

df-hazards:
  title: Safe speeds for oil and spikes
  text-says: >-
    Terrain lowers safe speeds for cornering, raises oil's by 10 mph, and on sand raises that of spikes to 30 mph.
  ruling: >-
    The terrain's Safe Speed penalty is only for corners. On sand the safe speed for spikes is
    {value}`dark-future.terrain.sand.spikes` mph, whatever it was before.
  why: The penalty is described only for corners, and the figure for spikes is given as a speed and not as a bonus.
