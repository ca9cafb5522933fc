# Aberrant 2.0

ab-base-difficulty:
  title: What difficulty means (unconfirmed)
  text-says: Rolls take added difficulty, which is left to the base game.
  ruling: >-
    A roll needs one success, and one more for each point of difficulty. A die succeeds on
    {value}`aberrant.dice.success` or more, and a 10 counts once unless a rule says to reroll it.
  why: >-
    This is the base game as we recall it, unchecked against the book. It fits the original's figure of 0.4 successes a
    die.

ab-base-adds:
  title: Damage adds (unconfirmed)
  text-says: Damage is written with a number in brackets, which is left to the base game.
  ruling: Each add is one automatic level of damage, on top of what the dice roll.
  why: This is the base game's rule as we recall it. We have not checked it against the book.

ab-ram-example:
  title: Two slips in the ramming example
  text-says: The example works out 1 − 3 as −1, and gives the tank's top speed as 64 km/h.
  ruling: >-
    In the original's example, the car's Scale less the tank's should be −2, which still rises to the minimum
    multiplier. The tank does {value}`aberrant.vehicles.main-battle-tank.speeds.max` km/h, which is
    {value}`aberrant.vehicles.main-battle-tank.speeds.max-meters` meters a round.
  why: Neither slip changes the example's totals, which agree with the formula.

ab-example-car:
  title: The car in the example
  text-says: >-
    The rammed car is Scale 1 with 12 health levels, and is totaled. The Scale table puts ordinary cars at 2, and the
    Compact Car has 20 levels.
  ruling: >-
    Go by the stat lines. The tank's ram then mauls a Compact Car, but almost never finishes it.
  why: The example's car matches no listed vehicle, and the stat lines are what players use.

ab-velocity:
  title: Ramming speed
  text-says: Base damage is given for safe and maximum speed only, and it is not said whose velocity counts.
  ruling: >-
    Both vehicles use the rammer's speed. If that is over its safe speed, start from the damage for maximum speed. Add
    every step of velocity that it reaches. From {value}`aberrant.ramming.velocity.3.from` km/h, all the damage is
    lethal.
  why: The example gives the car the tank's speed, and the later steps are written as additions.

ab-ram-roll:
  title: The roll to ram
  text-says: A ram is called an attack, but its roll and its difficulty are given apart from those of other attacks.
  ruling: It is a control roll. Maneuver counts, and Scale, sensors and stealth do not.
  why: The worked example changes only the damage for Scale.

ab-ram-person:
  title: Ramming a person
  text-says: A ram hurts both parties, but the extra damage for size and Armor is given only for vehicles.
  ruling: >-
    A person takes a ram like any other target, except that their bashing stays bashing. The vehicle takes only the base
    damage and the damage for velocity, with nothing added for the person's size or soak.
  why: The base and velocity damage are said to fall on both parties, and the rest is what a vehicle adds.

ab-soak:
  title: The order of soaking
  text-says: Armor soaks damage, bashing is halved and small sources are reduced, in no stated order.
  ruling: >-
    Armor removes dice first and then adds, and can remove everything. Roll what is left, convert bashing, and apply
    Reduced Vulnerability last. Rams work the same way.
  why: The example's tank is unhurt, so there can be no minimum damage.

ab-divisor:
  title: Dividing by Scale
  text-says: A vehicle's attack is divided by its own Scale less the attacker's, though it is itself the attacker.
  ruling: Divide by the attacker's Scale less the target's, and by at least 1. Round divided attacks and dodges down.
  why: That is what the example of a tank firing at a nova does.

ab-firepower:
  title: Firepower at Scale 0
  text-says: Bonus damage is multiplied by Scale, which for a person is 0. A Scale 3 tank is said to gain up to 15.
  ruling: >-
    Multiply by the Scale that the attack has for damage, counting any increase for Area or adds, and never by less than
    1. No more than {value}`aberrant.damage.most-extra` extra successes count.
  why: People should keep their ordinary bonus, and the tank's 15 is 5 successes' worth.

ab-adds-scale:
  title: Adds against a small target
  text-says: >-
    An attack counts as larger if its adds reach three times the target's Scale. Against Scale 0, even an attack with no
    adds would qualify.
  ruling: An attack needs at least one add to count as larger, even against a Scale 0 target.
  why: The rule is about attacks that have adds.

ab-bands:
  title: The edges of the damage states
  text-says: A loss of 75% is listed as both heavy and critical, and fractions fall between the other rows.
  ruling: >-
    Use the exact share lost. Cosmetic runs up to {value}`aberrant.states.cosmetic.up-to`%, light up to
    {value}`aberrant.states.light.up-to`% and heavy up to {value}`aberrant.states.heavy.up-to`%. Past that it is
    critical, until it reaches {value}`aberrant.states.critical.under`%. Disabled runs up to
    {value}`aberrant.states.disabled.up-to`%, and past that the vehicle is destroyed.
  why: Every loss then has exactly one state.

ab-penalties:
  title: Adding up the penalties
  text-says: Penalties are cumulative, but the totals are only partly spelled out.
  ruling: >-
    Maneuver rolls are at {value}`aberrant.states.light.maneuver|signed` difficulty with light damage,
    {value}`aberrant.states.heavy.maneuver|signed` with heavy and {value}`aberrant.states.critical.maneuver|signed` with
    critical. Maximum speed adds {value}`aberrant.states.light.at-max-speed` to any roll with light or heavy damage, and
    is impossible with critical.
  why: At critical, the +2 on all rolls and the +2 on maneuvers both apply to a maneuver.

ab-repair:
  title: Repair rates
  text-says: The rates speak of minor and major damage, which are not among the states.
  ruling: >-
    Read minor damage as light, and major as heavy. The state that the vehicle arrives in sets the rate for the whole
    job.
  why: The rates come in the same order as the states, and refer to the damage that was taken.

ab-old-tracks:
  title: Old health tracks
  text-says: The rules do away with wound boxes for vehicles, yet 15 military vehicles and robots still list them.
  ruling: Where the original lists wound boxes for a vehicle, its health levels are those boxes added up.
  why: This keeps every level that was printed.

ab-passenger-soak:
  title: Soak for passengers
  text-says: Each Armor rating is said to come with a second figure for passengers, but none does.
  ruling: >-
    The referee decides what soak a vehicle gives.
  why: There is nothing to derive the figure from.

ab-pool-reduction:
  title: Reducing a pool
  text-says: Dice are traded for successes until 20 or fewer remain.
  ruling: >-
    Trade only whole blocks, and stop as soon as {value}`aberrant.dice.keep` or fewer dice are left.
  why: Part of a block would be worth a fraction of a success.

ab-mass-gaps:
  title: Masses between Scales
  text-says: The Scale table has gaps, such as between 1 and 1.1 tonnes.
  ruling: A mass in a gap takes the higher Scale.
  why: Each row's upper limit is a round figure, so those are kept.

ab-speeds:
  title: Propeller plane speeds
  text-says: >-
    For every vehicle, its meters a round are 0.8 times its km/h. Three figures for the propeller planes are a little
    off.
  ruling: Use the propeller planes' meters a round as printed, though they do not quite match their km/h.
  why: They look rounded, and are off by 8 meters at most.

ab-fragments:
  title: Loose ends in the vehicle list
  text-says: The Compact Car's description breaks off, and one vehicle is called both an ICV and an IFV.
  ruling: The Compact Car's unfinished description has no effect. ICV and IFV both mean the Infantry Combat Vehicle.
  why: The missing words cannot be recovered, and only one such vehicle has stats.
