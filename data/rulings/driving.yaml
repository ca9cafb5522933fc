# Speed

speed-table:
  title: How far a speed moves you
  text-says: >-
    The speed table stops at 200 mph, and its distances are about half of what a real car would cover in a two-second
    turn.
  ruling: >-
    Use the table as printed. Past {value}`speed.distance.listed-to` mph, carry on its pattern: allow
    {value}`speed.distance.inches-per-mph` inches for each mph of your rounded speed, and take off
    {value}`speed.distance.less-inches` inches. If that leaves nothing, the car does not move.
  why: The table is clear, and its shorter moves keep a fight on the tabletop.
  other-reading: Move as far as a real car would, which at 1/64 is 0.55 inches for each mph, with no rounding.
  switch:
    default: printed
    choices:
      printed: Move by the printed table
      true-travel: Move as far as a real car would
    instead:
      true-travel: >-
        Move as far as a real car would, without rounding your speed. At 1/64, that is 0.55 inches for each mph.

scale:
  title: Playing at other scales
  text-says: Any scale may be used, but distances are listed only for 1/64.
  ruling: >-
    A move covers the same ground at every scale. To find your inches, multiply the table's by 64 and divide by your
    scale's number, without rounding. A game foot is 12 inches divided by that number. Play 1/25 as 1/24.
  why: The original gives 5 inches for 10 feet at both 1/24 and 1/25, which is exact for 1/24.

rounding:
  title: Rounding your speed
  text-says: Speed is rounded to the nearest 10, with no word on halves or on what the rounded figure is for.
  ruling: >-
    Round to the nearest {value}`speed.distance.round-to` mph, with halves going up. Round only to find how far you
    move; every other rule uses your exact speed.
  why: Braking and acceleration work in steps of 5 mph, which would be lost if speed itself were rounded.

bands:
  title: Speeds on the edge of a band
  text-says: >-
    The rows of the Speed and Maneuvering table share their edges, so 60 mph is in both 50–60 and 60–70. Nothing under
    5 mph or over 200 is listed.
  ruling: >-
    A speed that falls in two rows counts as the slower one, so at {value}`speed.maneuvering.5.up-to` mph the penalty is
    {value}`speed.maneuvering.5.penalty`. Below the table, use its first row, and over
    {value}`speed.maneuvering.-1.up-to` mph use its last.
  why: >-
    Cars spend most of their time at round speeds, so this comes up often. We give the driver the benefit of the doubt.
  other-reading: A speed that falls in two rows uses the faster one.
  switch:
    default: lower
    choices:
      lower: A round speed is in the slower row
      higher: A round speed is in the faster row
    instead:
      higher: >-
        A round speed, such as 60 mph, belongs to the faster row.

move-when:
  title: Which speed you move at
  text-says: >-
    You move by the speed you start your turn with, yet changing speed is the first thing that you do. A maneuver is
    also said to replace your move with a distance of its own, but most maneuvers are given none.
  ruling: >-
    You move the distance for the speed at which your turn began, and make any maneuvers along the way. Everything else
    uses your current speed.
  why: >-
    A change of speed affects your checks at once, and your distance next turn. If a bend replaced your move, nothing
    would say how far it takes you.
  other-reading: Change speed first, and then move at the new speed. Or let a maneuver be your whole move.
  invented: true

braking:
  title: Hard braking
  text-says: Hard braking is a maneuver, but its speed penalty and the cost of failing are not given.
  ruling: >-
    Take the speed penalty for the speed you are braking from. The car slows whether you pass or fail, and any crash
    starts from the new speed.
  why: The check is for keeping control. The brakes work either way.

top-speed:
  title: Over top speed
  text-says: Dirt takes a quarter off top speed. There is no word on rounding, or on a car that is already going faster.
  ruling: >-
    When dirt lowers your top speed, round down to a whole mph. If you are going faster than your top speed, you must
    slow in each Speed Phase until you are back down to it, but never so hard that you need a check. Unless you say
    otherwise, you slow as little as you can.
  why: Top speed should still be a limit, but nobody should crash just for leaving the road.
  invented: true

# The turn

actions:
  title: Action points
  text-says: Simple actions, complex actions and action points are all mentioned, but none is defined.
  ruling: >-
    You have {value}`turn.action-points` action points a turn. A simple action, such as an attack, costs
    {value}`turn.actions.simple.points`, and a complex action costs {value}`turn.actions.complex.points`. A full-turn
    action costs {value}`turn.actions.full-turn.points` and leaves no time for maneuvers.
  why: A stunned character loses 2 action points, which suggests that 2 is a whole turn's worth.
  other-reading: There is no limit on actions.
  invented: true

base-hr:
  title: Sample Hit Ratings
  text-says: The samples rate cars from 5 to 12, with armor adding to the figure, a human at 10 and an oil drum at 12.
  ruling: >-
    The original's figures are left over from an older version. A car's Hit Rating starts at
    {value}`turn.hit-ratings.car-rear.hr`, a human's at {value}`turn.hit-ratings.human.hr` and an oil drum's at
    {value}`turn.hit-ratings.oil-drum.hr`. Armor adds nothing to it.
  why: The shooting example and the sample cars all start from 0. At 12, an ordinary gunner could never hit.
  other-reading: Use the sample figures as printed.
  invented: true

skill-names:
  title: The names of the skills
  text-says: The same skills are also called Driver, Gunner and Mechanic.
  ruling: This book always calls them Drive, Gunnery and Repair, never Driver, Gunner or Mechanic.
  why: Those are the names in the list of skills.

reflex:
  title: The reflex roll
  text-says: Reflexes set the turn order and can earn handling dice, but the dice to roll are not named.
  ruling: >-
    Once a game, roll {value}`turn.reflex.roll` and add Drive. The highest total goes first, and tied drivers roll a die
    each until the tie is broken. Each point of the total over {value}`turn.reflex.dice-above` is one more handling die
    for the whole game.
  why: The original allows for reflex rolls higher than 6, which one die reaches only if Drive is added.
  other-reading: Only the die itself earns handling dice, with one for a 5 and two for a 6.
  switch:
    default: total
    choices:
      total: The die plus Drive earns handling dice
      natural: Only the die itself earns handling dice
    instead:
      natural: >-
        Leave Drive out of this. Each point that the die itself shows over {value}`turn.reflex.dice-above` is one
        extra handling die, every turn.

# Handling

pool:
  title: The handling pool
  text-says: An average car has 1 handling die, but the T-stop example seems to count only the car's bonuses.
  ruling: >-
    Add your reflex dice to the dice on the car's sheet. Take off any that blowouts have cost you, and
    {value}`turn.handling.lost-while-stunned` more while you are stunned. That is your handling rating, and you get that
    many dice back at the start of every turn.
  why: The movement chapter is where handling dice are defined. The example fits this too, if its car is a Luxury.
  other-reading: >-
    Count only the car's bonuses, but give it at least 1 die.

low-pool:
  title: A handling rating of 0 or less
  text-says: A car with negative handling rolls one die and takes a penalty. A rating of exactly 0 is not covered.
  ruling: >-
    With a rating of 0 or less, you still get {value}`turn.handling.smallest-pool` die. A negative rating comes off
    every handling roll, whether or not you spend the die, and you still add your Drive. Roll on Crash Table 1 each time
    your rating turns negative.
  why: A stock Luxury has a rating of 0, and should not handle worse than a damaged car. Drive adds to all handling rolls.
  other-reading: A driver adds no Drive while the rating is negative.
  invented: true

blowout:
  title: Dice lost to a blowout
  text-says: A lost tire costs 1 handling die in the movement chapter and 2 in the construction chapter.
  ruling: >-
    Each blowout costs {value}`turn.handling.lost-per-blowout.one-die` die.
  why: The movement chapter is where handling dice are defined, and most cars have few to lose.
  other-reading: Each blowout costs 2 dice.
  switch:
    default: one-die
    choices:
      one-die: Each blowout costs one die
      two-dice: Each blowout costs two dice
    instead:
      two-dice: >-
        Take off {value}`turn.handling.lost-per-blowout.two-dice` for each tire that you have lost.

pool-hazards:
  title: Dice lost to smoke, oil and water
  text-says: Smoke, oil and water can reduce handling dice, but no amounts are given.
  ruling: Smoke, oil and water take no dice from your handling pool.
  why: Each already has an effect of its own.

auto-pass:
  title: Passing without a roll
  text-says: A character whose skill equals a task's difficulty succeeds without rolling.
  ruling: >-
    If your Drive is at least the final difficulty, with every penalty counted, you pass and spend no dice. This holds
    even if your handling rating is negative.
  why: Counting the penalties keeps a gentle bend dangerous at high speed.

untrained:
  title: Driving with no skill
  text-says: Drive cannot be used at level 0. Hard braking counts as a maneuver, and hazards work like maneuvers.
  ruling: >-
    Until you have Drive {value}`maneuvers.least-drive`, you can speed up, hold a straight line and brake gently, but
    you cannot maneuver or brake hard. You still roll for hazards and to regain control, and can take evasive action.
    You can also try to take the wheel from a driver who is out, and then drive within the same limits.
  why: >-
    You need training for what you set out to do. An emergency leaves you no choice, and anyone would grab the wheel.
  other-reading: An untrained driver fails every handling check.
  invented: true

# Maneuvers

shunt:
  title: The major shunt is easier
  text-says: A shunt is D7, but the longer major shunt is D6.
  ruling: Play both shunts as printed, even though the longer one has the lower difficulty.
  why: It may be a slip, but both figures are clear and nothing shows what was meant.
  other-reading: A major shunt is D9, a figure of this edition's own.
  switch:
    default: printed
    choices:
      printed: A major shunt is easier, as printed
      harder-major: A major shunt is harder than a shunt
    instead:
      harder-major: >-
        A major shunt is D{value}`maneuvers.kinds.major-shunt.harder`.

bend-gap:
  title: Gaps in the bend table
  text-says: There is no row for bends of 61° to 75°, and the last row gives no angles.
  ruling: >-
    Measure bends in whole degrees. The missing row, over {value}`maneuvers.bends.4.up-to`° and up to
    {value}`maneuvers.bends.5.up-to`°, is D{value}`maneuvers.bends.5.difficulty`. Anything sharper than
    {value}`maneuvers.bends.-1.up-to`° counts as a Bootlegger's turn, but must still be within your Maximum Bend. Only a
    Bootlegger's turn that you declare as one can ignore that limit.
  why: The rows on either side of the gap are D4 and D5, and we took the higher. No printed row has to change.
  invented: true

bend-speed:
  title: The speed penalty on a bend
  text-says: Bends double the speed penalty, and so does night. Nothing says whether both apply.
  ruling: >-
    A bend, swerve or drift has no speed penalty up to {value}`speed.maneuvering.3.up-to` mph. From there to
    {value}`speed.maneuvering.4.up-to` mph, the penalty is {value}`speed.maneuvering.4.bend-penalty`. Any faster, and it
    is {value}`maneuvers.bend-multiplier|times` the usual one. At night, the penalty is
    {value}`hazards.night-multiplier|times` whatever it would be by day.
  why: Night doubles every speed penalty, and no exception is made for bends.
  other-reading: Double the penalty only once.

drift:
  title: The length of a drift
  text-says: A driver declares how far a drift skids, but slowing is given only for each 20 feet.
  ruling: >-
    Lose speed in proportion to the length, so a skid of half the distance costs half the speed, rounded down. The skid
    ends early if the car stops. However long it is, the tires take their damage only once.
  why: A chosen skid then works just like one from the crash table.

t-stop:
  title: The T-stop
  text-says: A T-stop is D10, but the 90° skid that it starts is listed at D12. The skid's length is not given.
  ruling: >-
    Make one check, at D{value}`maneuvers.kinds.t-stop.difficulty`. If you pass, the car skids at
    {value}`maneuvers.kinds.t-stop.stops-by`° until it stops. If you fail, it rolls.
  why: Joe Napalm's example uses D10, and the maneuver is meant to stop the car.

evasion:
  title: Evasive action
  text-says: Leftover dice are rolled to raise Hit Rating, but the bonus could be their number or their total.
  ruling: >-
    If you are going faster than {value}`maneuvers.evasion.over` mph, roll as many of your leftover dice as you like.
    Add their total to your Hit Rating against one attack, and leave your Drive out. The
    {value}`maneuvers.evasion.sideways`-foot shunt needs no check.
  why: There would be no need to roll the dice if only their number counted.
  other-reading: >-
    Allow only one die against each attack, or add 1 for each die with no roll. Both make cars easier to hit, and so
    shorten a duel.
  switch:
    default: total
    choices:
      total: Add the total of any number of dice
      one-die: Roll only one die against each attack
      plus-one: Add 1 for each die, with no roll
    instead:
      one-die: >-
        Roll just one die against each attack, and add it to your Hit Rating.
      plus-one: >-
        Do not roll. Each die that you spend adds 1 to your Hit Rating against that attack.

# Hazards

weather:
  title: Adding up the conditions
  text-says: Weather, dirt and speed each make driving harder, but it is not clear how they combine.
  ruling: >-
    Add the worst weather, dirt and the speed penalty to every handling check, including hazards, braking and regaining
    control. On slicks, rain, snow and ice count for {value}`hazards.wet-slicks.weather-multiplier|times` as much.
  why: Hazards are said to work like maneuvers, and each condition is a separate difficulty.

shocks:
  title: What super shocks help with
  text-says: Super shocks ease hazards of terrain, but only curbs and potholes are named.
  ruling: They help with curbs, potholes, ditches and standing water. They do not help with debris, pedestrians or damage.
  why: Ditches and water are part of the ground, and the others are not.

deep-water:
  title: Deep water
  text-says: Off-road suspension can cross 3 feet of water, but no difficulty is given past 18 inches.
  ruling: >-
    The deepest water that a car can cross is still D{value}`hazards.water.depths.-1.difficulty`. Go any deeper than
    your car can manage, and its powerplant drowns.
  why: D6 is the highest difficulty printed for water.
  invented: true

blowout-hazard:
  title: Losing several tires at once
  text-says: A blowout is a D3 hazard for each tire, which could mean several checks or one harder check.
  ruling: >-
    Make one check, and add {value}`hazards.blowout` to its difficulty for each tire lost at that moment.
  why: The rule for losing dice to blowouts is worded the same way, and there the tires add up.
  other-reading: Make a separate D3 check for each tire.

ditch:
  title: Ditches at 20 to 24 mph
  text-says: The speeds given for crossing a ditch leave out 20 to 24 mph.
  ruling: >-
    Those speeds count with the faster ones. A ditch under {value}`hazards.ditches.narrow-under` feet wide is
    D{value}`hazards.ditches.narrow.-1.difficulty` at anything over {value}`hazards.ditches.narrow.1.up-to` mph. A wider
    one, up to {value}`hazards.ditches.widest` feet, is D{value}`hazards.ditches.wide.2.difficulty` if you are going
    over {value}`hazards.ditches.wide.1.up-to` mph but no more than {value}`hazards.ditches.wide.2.up-to`. Wider still,
    and you need a ramp or you fall in.
  why: Both sizes of ditch are at their worst only below 20 mph.

ramp:
  title: Jumping from a ramp
  text-says: A ramp gives 15 feet for every 10 mph over 40, with no word on the speeds between, or on falling short.
  ruling: >-
    Only each full {value}`hazards.ramp.per` mph adds to the length of a jump. A car that falls short collides with the
    far wall at its full speed.
  why: This matches the example, in which 50 mph jumps 15 feet, and the rule for falling into a ditch.

# Losing control

which-table:
  title: Which crash table
  text-says: After a failed check you roll on whichever crash table the rule names, but most rules name none.
  ruling: >-
    Use Crash Table 1, unless you were rammed in the rear or on a rear corner, when you use Crash Table 2. Roll
    {value}`crashes.dice.usual` dice, or {value}`crashes.dice.bad` if you missed by {value}`crashes.dice.bad-miss` or
    more. If there was no check, or you are rolling again after a fishtail, roll {value}`crashes.dice.usual`. Never add
    anything to the roll.
  why: The original names Crash Table 2 for a blow from behind, and Crash Table 1 for most other causes.

chains:
  title: Crashes that cause crashes
  text-says: One result can call for another check, and that for another result, without end.
  ruling: >-
    For each maneuver, hazard, attack or ram, a car rolls at most once on each crash table. Once it has rolled, it skips
    any further checks from the same cause, including those for things that it then hits. A worse result replaces any
    skids still to come. A car that is stopped, spinning, rolling or wrecked makes no checks or crash rolls.
  why: Every crash has to end.
  invented: true

skid:
  title: What a skid costs
  text-says: Skids slow a car by so much every 20 feet, but most skids are shorter than that.
  ruling: >-
    Lose speed in proportion to the length, as the table of skids shows. The tires take their damage once for each skid.
    A skid ends your move, and its penalty to hit lasts until your next turn. If the car stops, no more skids follow.
  why: If only a full 20 feet counted, three of the four skids would cost no speed at all.

skid-side:
  title: Which way a skidding car points
  text-says: Each skid has an angle, but no side.
  ruling: Turn the model the way that you were steering. If you were going straight, choose a side.
  why: A car that lets go in a corner swings its nose into the turn, and this needs no extra roll.
  other-reading: Roll for the side, as for a fishtail.
  invented: true

regain:
  title: Regaining control
  text-says: A driver may roll to prevent a skid, but what follows a pass or a failure is not spelled out.
  ruling: >-
    Roll as your turn opens. If you pass, all the skids still to come are canceled. If you fail, by any amount, there is
    no crash roll. The skid simply takes the place of your Speed Phase and your move.
  why: Trying to recover should never be worse than not trying.
  invented: true

spinout:
  title: The length of a spinout
  text-says: A spinning car slides 15 feet and loses 65 mph every 20 feet, but the whole distance is unclear.
  ruling: >-
    Play it all at once. The car slides {value}`crashes.spinout.slide` feet. Then it turns halfway around every
    {value}`crashes.spinout.half-turn` feet, losing {value}`crashes.spinout.slows` mph each time, until it stops. A
    Bootlegger's turn goes as far and does the same tire damage, but makes only one half-turn.
  why: This uses every printed figure, and a Bootlegger's turn is described as a spinout.

rollover:
  title: Rolling over
  text-says: A roof has no armor of its own, and the highest result gives neither a clear distance nor a landing speed.
  ruling: >-
    The roll starts at once. Each turn the car loses {value}`crashes.rollover.slows` mph and, if it is still moving,
    tips onto its next face: side, roof, other side, wheels. The damage comes off the armor and then the hull, and
    cannot be deflected. A face with more than {value}`crashes.rollover.armor-over` layers takes only
    {value}`crashes.rollover.armor-leaves|percent` of it, but armor that is down to half its HP counts as half its
    layers. With a roll cage, the car takes {value}`catalogue.accessories.roll-cage.roll-factor|percent` of what is
    left. A vaulting car burns too. It flies {value}`crashes.vault.share|percent` of its move, and lands as if it had
    rammed the road at {value}`crashes.vault.share|percent` of its speed, rounded down.
  why: Each of the last two results builds on the one before it, so the vault keeps the fire.

leading-edge:
  title: Which tires launch a vault
  text-says: A car vaults on the two tires that face the way it is going, which may be those at the front or on a side.
  ruling: In a skid of 45° or more, the left tires dig in. Otherwise the front ones do.
  why: From that angle the car is at least as much sideways as straight, and a roll also starts on the left side.
  invented: true

rolling-distance:
  title: How far a rolling car goes
  text-says: A car rolls on in its old direction and slows each turn, but no distance is given.
  ruling: It covers its usual move each turn, for the speed at which that turn began.
  why: It still has a speed, and it should move as far as any other car at that speed.
  invented: true

fishtail-side:
  title: Which way a fishtail goes
  text-says: You roll for left or right, but the roll is not given.
  ruling: >-
    Roll one die. The rear swings left on {value}`crashes.left-up-to` or less, and otherwise right.
  why: That gives each side an even chance.
