# Top Secret/S.I. "The original" here is a fan's summary of the driving rules, not the rulebook.

ts-dice:
  title: Base rules that we could not confirm
  text-says: The summary speaks of checks, breaks, doubles and hit locations, and explains none of them.
  ruling: >-
    Roll from 00 to 99, and pass on the target or under. Rolls of {value}`top-secret.breaks.lucky-up-to` or less are
    lucky breaks, rolls of {value}`top-secret.breaks.bad-from` or more are bad breaks, and doubles run 00, 11 and so on
    to 99. Hit locations run from 0 to {value}`top-secret.safety.last-location`, and
    {value}`top-secret.safety.head-location` is the head. If your rulebook differs, follow it.
  why: >-
    The breaks and doubles come from a fan's account of the rulebook. The rest is the base game as remembered, and
    none of it was checked against a copy.

ts-breaks:
  title: Breaks beat the target
  text-says: Lucky and bad breaks are named, but not what they do to an ordinary check.
  ruling: A lucky break passes however low the target is, and a bad break fails however high it is.
  why: The jump rule already treats a bad break as a failure whatever the margin.

ts-crash-table:
  title: The missing Crash Table
  text-says: Many rules send you to a Crash Table on page 86 of the rulebook. The summary does not include it.
  ruling: >-
    This chapter tells you when a Crash Table roll is due and what to add to it. The Administrator looks up the result
    in the rulebook.
  why: Any table that we wrote would be a different game under the same name.

ts-halving:
  title: How to halve a check
  text-says: Some checks are made at a half, with no word on order or rounding.
  ruling: >-
    Add up the skill and every modifier first. Then halve the sum and round up. If there are two reasons to halve it,
    halve it twice.
  why: It is simplest to do it the same way every time.
  other-reading: Halve the skill alone, and then apply the modifiers in full.

ts-follow-up:
  title: Second checks
  text-says: A swerve, a bump and a jump can each call for further checks, with no modifier given.
  ruling: >-
    A check to land, to ride out a bump or to regain control uses only skill and Handling. Flat tires still count,
    because they lower Handling.
  why: The maneuver's penalty has been paid once already.

ts-turn-45:
  title: A turn of exactly 45°
  text-says: Both kinds of turn include 45°.
  ruling: >-
    A turn of exactly {value}`top-secret.turns.1.up-to`° counts as the gentler kind, and needs a check only from
    {value}`top-secret.turns.1.check-from` mph.
  why: The gentler kind is described first, and expressly takes in 45°.

ts-braking:
  title: Braking past the rating
  text-says: >-
    Braking 10 mph past the rating takes a check and up to 20 takes a half check. The extra speed shed harms the
    tires.
  ruling: >-
    Braking up to {value}`top-secret.braking.bands.1.up-to` mph past your rating takes a full check, and up to
    {value}`top-secret.braking.bands.2.up-to` mph past it takes a half check. You cannot brake harder than that. Pass or
    fail, you lose {value}`top-secret.braking.handling-lost` Handling afterward.
  why: The bands then cover every speed, and the tire damage is mentioned for both of them.
  other-reading: Only a passed check, or only the harder band, wears the tires.

ts-downshift:
  title: Downshifting
  text-says: >-
    A downshift doubles acceleration or adds 5 mph to the most that a vehicle can slow, and its check replaces the
    usual one.
  ruling: >-
    A downshift raises the rating itself, and always takes one check at its own modifier. Measure your braking from the
    raised rating. If that would take a half check, it still does. A failed downshift gains only half of the usual
    Acceleration.
  why: The summary swaps one roll for another, and changes nothing else about speeding up or slowing down.

ts-flats:
  title: More than one flat
  text-says: The first flat is a penalty of 20 to Handling, and each later one adds a further 10.
  ruling: >-
    Handling is at {value}`top-secret.flats.1.handling|signed` with one flat,
    {value}`top-secret.flats.2.handling|signed` with two, and a further {value}`top-secret.further-flat|signed` with
    each one after that.
  why: The wording could be read as giving Handling back, which cannot be meant.

ts-bump:
  title: Protection in a bump
  text-says: The modifier is adjusted up or down by Protection, without saying whose.
  ruling: Add your own vehicle's Protection, and subtract the victim's.
  why: A truck should find it easy to shove a hatchback, and a hatchback hard to shove a truck.

ts-jump:
  title: Odd speeds in a jump
  text-says: Distance grows for each 10 mph, and a crash landing is modified by a tenth of the speed.
  ruling: >-
    Only each full {value}`top-secret.maneuvers.jump.step` mph adds distance. For a crash landing, divide your speed and
    round up, and then add the modifier for a high-speed crash as well.
  why: The rule for high-speed crashes rounds up, and nothing exempts a jump from it.

ts-jump-miss:
  title: A worse roll flies farther
  text-says: >-
    Missing by 30 or more crashes the car as it lands, while a closer miss leaves it short of the far side.
  ruling: Play a failed jump as written, although the worse roll is the one that gets across.
  why: It is odd but it is clear, and a crash landing is still meant to be dreadful.
  other-reading: Swap the two results.

ts-obstacle:
  title: The sudden stop
  text-says: After two modifiers for obstacles comes a broken line about a sudden stop, with no figure.
  ruling: Use only the two modifiers for obstacles. For anything else, the Administrator sets one.
  why: There is no way to tell what the broken line once said.

ts-size:
  title: Sizes that are not listed
  text-says: >-
    The size table lists only motorcycles, and trucks from the side. For a motorcycle seen end on, it just says a half.
  ruling: >-
    A car, or any angle that is not listed, has no size modifier. Against a motorcycle end on, halve the whole attack.
  why: A car is the ordinary target against which the others are measured.

ts-speed-bands:
  title: A moving target
  text-says: >-
    Both Slow and Medium include 10 mph. A separate modifier covers vehicles that close, part or travel together.
  ruling: >-
    A target at {value}`top-secret.shooting.movement.1.up-to` mph is Slow. If it moves toward you, away from you or
    along with you, use that modifier in place of the one for its speed.
  why: Such a target hardly moves across your sights, so it should be easier to hit, not harder.

ts-hit-double:
  title: Doubles on a hit
  text-says: Every hit calls for a driving check, and a hit on doubles or a lucky break calls for the Crash Table.
  ruling: When a hit sends the driver to the Crash Table, skip the driving check.
  why: The list of driving checks includes only damage that is too slight for the Crash Table.

ts-safety:
  title: Stacking safety gear
  text-says: A belt and an air bag subtract wounds and a helmet halves them, in no stated order.
  ruling: >-
    Subtract for the belt and the bag first, stopping at 0. Then halve what is left for a helmet, and round up. The
    bag guards the same locations from the side as from the front.
  why: The belt and the bag soften the blow before the head meets anything.

ts-cover:
  title: Gaps in the cover list
  text-says: No grade includes a Protection of exactly 50, and the text stops before it describes HC-5.
  ruling: >-
    Protection {value}`top-secret.cover.1.most` is HC-1. This chapter leaves HC-5, and any Protection over
    {value}`top-secret.cover.-1.most`, to the Administrator.
  why: HC-2 plainly starts at 51, and there is nothing on which to base HC-5.
