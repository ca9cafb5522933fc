# Shooting

natural-one:
  title: Ones and sixes
  text-says: No face of the die is said to hit or miss by itself.
  ruling: Only the total counts, so a shot can be certain or impossible.
  why: In the shooting example, the ones miss simply because they fall short.
  other-reading: A 1 always misses.
  switch:
    default: counts
    choices:
      counts: A 1 can hit
      misses: A 1 always misses
    instead:
      misses: >-
        A 1 always misses, whatever the total.

target-rows:
  title: Reading the targeting table
  text-says: The table prints its bonuses with two plus signs, and has no row for a subcompact.
  ruling: >-
    Two plus signs mean the same as one, so a side shot is at {value}`combat.targeting.side|signed`. Count a body's size
    once, with a subcompact at {value}`catalogue.bodies.subcompact.size|signed`. At the highest net speeds, use the
    printed {value}`combat.targeting.net-speed.-1.to-hit|signed`.
  why: These figures give the Hit Rating in the shooting example, and those of the sample subcompacts.

net-speed:
  title: Net speed for a shot
  text-says: Targeting depends on net speed, which is explained only for collisions.
  ruling: >-
    For cars going the same way, use the difference in their speeds. For cars going opposite ways, add them. For a
    target crossing your path, use its own speed. Do not round.
  why: This is how fast the target seems to move, without any geometry.
  invented: true

smoke:
  title: Shooting through smoke
  text-says: One chapter gives −3 for a smokescreen, and another forbids the shot.
  ruling: >-
    You can shoot through smoke at {value}`combat.targeting.smoke|signed`, but cannot aim at a part.
    Thermal and infrared gear see through any smoke that is
    not infrared.
  why: Thermal vision is sold as canceling a penalty for smoke, so there must be one.
  other-reading: No shot is possible.

night:
  title: Shooting at night
  text-says: Night doubles all targeting penalties, yet goggles are said to cancel a flat −4.
  ruling: >-
    At night, every penalty in the targeting table is {value}`combat.targeting.night-multiplier|times` as big, even the
    one for a small car. Bonuses stay the same.
  why: The compact's penalty is a row of that table like any other.
  other-reading: Leave size out of the doubling, or use a flat −4.

who-fires:
  title: Who fires what
  text-says: >-
    Gunners and a turret's computer can fire weapons, but nothing says whose actions they use, or what it costs to drop
    a load.
  ruling: >-
    Each person aboard has their own action points. The driver pays for ordering a turret to fire. Dropping a load is a
    simple action for the driver or a gunner at gun controls, and each dispenser works once a round.
  why: A gunner is then worth a seat, and a dispenser costs the same effort as a gun.
  invented: true

aimed:
  title: Aimed shots
  text-says: Aiming at a part costs −3 in one place, −2 in another and a handling die in a third.
  ruling: >-
    Aiming at a part is a complex action at {value}`combat.targeting.aimed|signed`, and a fixed weapon cannot do it.
    A driver with no cyberlink also spends a handling
    die. A gunner at gun controls adds {value}`catalogue.accessories.gun-controls.aimed-to-hit`.
  why: This way all three passages hold, and the −2 is what gun controls make up for.

counter-attack:
  title: What a counter-attack can do
  text-says: You can answer an attack with leftover shots or evade it, but the cost and the limits are not given.
  ruling: >-
    A counter-attack costs no action points, and cannot be aimed or wire-guided. Until your next turn, you can
    counter-attack or evade, but not both.
  why: A reaction leaves no time for anything that takes a whole turn.
  invented: true

counter-when:
  title: When you can counter-attack
  text-says: A counter-attack answers an attack, with no word on how often, at whom or with what.
  ruling: >-
    Each time someone shoots at you, strikes you or rams you, you may fire back at them once, before their turn ends.
    You can use a hand weapon. Nobody can answer a counter-attack.
  why: Otherwise anyone could fire at any time, and two cars could trade shots without end.
  invented: true

rocket-fire:
  title: Firing rockets
  text-says: Rockets have no rate of fire. They have 5 HP, yet detonate only after more than 10 damage.
  ruling: >-
    Roll one die for each rocket, and fire up to {value}`catalogue.firelink.most` at once. Take the penalty for range
    only for each full step. A rocket at 0 HP is a dud, but it detonates if it takes
    {value}`catalogue.rockets.light-rocket.detonates-at` or more at once, or any fire damage.
  why: Rockets count as firelinked, and a link joins five weapons at most.

flamer:
  title: The flamethrower's attack
  text-says: The sentence that explains its damage is unfinished.
  ruling: >-
    It hits everything in its cone with no roll. Each target takes {value}`catalogue.guns.flamethrower.attack.damage`,
    shared out like a collision, and catches fire.
  why: It lists a template in place of a rate of fire, and other fire damage is shared out like a collision's.
  invented: true

jam:
  title: Jams
  text-says: A dirty Gatling gun rolls on a jam table that was never printed.
  ruling: >-
    Roll a die before you fire a dirty Gatling gun. On {value}`catalogue.guns.gatling-gun.jams-on` or less it jams, and
    will not fire until someone spends a full turn clearing it.
  why: Unjamming a gun is listed as a job that anyone can do.
  invented: true

shot-grenades:
  title: Shot from a grenade launcher
  text-says: A grenade launcher can fire shot, but its blast is given only for HE shells.
  ruling: A grenade launcher that fires shot is still a blast weapon, with the same radius.
  why: The entry for shot lists what shot changes, and the blast is not on the list.
  other-reading: Shot has no blast.

shot:
  title: Shot shells
  text-says: Shot is said to hit more easily, but no bonus is given.
  ruling: >-
    Shot is at {value}`catalogue.ammo-types.shot.to-hit|signed` to hit. Past
    {value}`catalogue.ammo-types.shot.spread.far` feet, each hit loses {value}`catalogue.ammo-types.shot.spread.falloff`
    damage for every {value}`catalogue.ammo-types.shot.spread.step` feet or part of that.
  why: Hand shotguns have the same bonus.
  invented: true

# Armor and damage

pen-vs-deflect:
  title: Deflection or penetration
  text-says: >-
    The combat chapter has the attacker roll to get through armor. The construction chapter has the defender roll to
    deflect.
  ruling: >-
    Use deflection alone. Roll for all the hits together, against the armor as it was when the attack began. Damage
    comes off the armor, and the rest reaches the hull. Armor keeps its Deflection Value until it is gone.
  why: The change list calls deflection new, so it is the later rule.
  other-reading: >-
    A hit goes straight to the hull if a die plus pierce beats the layers of armor, halved at half HP. Otherwise the
    armor loses 1 plus pierce, and a blast weapon deals half damage to the hull.
  switch:
    default: deflection
    choices:
      deflection: The defender rolls to deflect
      penetration: The attacker rolls to penetrate
    instead:
      penetration: >-
        A car's armor deflects no shots. The attacker rolls for each hit, and adds pierce. If that beats the layers of
        armor, halved once it is at half HP, the damage goes straight to the hull. If not, the armor loses 1 HP plus
        pierce, and only a blast weapon hurts the hull, for half damage.

after-a-hit:
  title: What a hit sets off
  text-says: A hit can reach the motor or the driver, and can call for several rolls. No order is given for them.
  ruling: >-
    Damage to the powerplant or the driver is extra, and does not spare the hull. If there are several motors, it hits
    the first that still works, but never one in a wheel hub. Then deal with the engine, the driver, any blast, the
    tires, fire and debris, in that order and once for the whole attack.
  why: Rolling for every bullet would make a long burst take all evening.
  invented: true

blast:
  title: Who a blast hurts
  text-says: One chapter spreads blast damage to everything nearby, and another to pedestrians alone.
  ruling: >-
    Only pedestrians are hurt, and their damage is halved for each full {value}`combat.damage.blast-step` feet.
    The blast weapons are rockets, mines
    and grenades.
  why: The passage on weapons is the more exact of the two.
  other-reading: Nearby cars are hurt too.

part-damage:
  title: Damage to parts
  text-says: Parts and their armor have HP, but the order of damage is not given.
  ruling: >-
    An aimed hit can be deflected by the part's own armor. Damage that reaches a part in any other way comes off that
    armor with no roll. A mount and its contents are hit, and lost, as one. A car that loses a motor loses that motor's
    share of its power.
  why: One roll for each hit is enough, and a dead motor drives nothing.
  invented: true

wreck:
  title: Wrecks and junk
  text-says: At −10 HP a car becomes junk in one passage and explodes in another.
  ruling: >-
    Keep counting the hull's HP below 0. At {value}`combat.wrecks.junk-at` the car is junk, and it explodes if it is on
    fire. A wreck stops at once, and anyone who rams it hits an object with {value}`combat.wrecks.hp-share|percent` of
    the car's original HP. The pieces of junk share those HP between them, along with
    {value}`combat.wrecks.junk-weight|percent` of the car's weight. Always round down.
  why: Both passages hold if only a burning car explodes.
  invented: true

wreck-crew:
  title: The crew of a wreck
  text-says: People can survive a wreck, but nothing says when they act once their car cannot.
  ruling: A wreck has no turn, so its crew may spend their action points at any time in the round.
  why: They can still climb out or shoot, and nobody has to wait on a car that does not move.
  invented: true

lasting-damage:
  title: Damage to wrecks and objects
  text-says: Wrecks, junk, mines and scenery have HP, but nothing says what becomes of one that is only damaged.
  ruling: >-
    They all keep their damage, and come off the table at 0 HP. Keep two totals for a wreck, because shots wear down its
    armor and hull, and rams wear down its HP as an obstacle. When it breaks up, the junk starts undamaged. A mine is as
    hard to hit as an oil drum, and does not go off when it is destroyed.
  why: Cars keep their damage, and a wall that mended itself could never be worn down.
  invented: true

debris:
  title: Dropping debris
  text-says: A damaged car drops one of two amounts of debris, chosen by a roll that is not given.
  ruling: >-
    Whenever the hull takes {value}`combat.wrecks.debris-from` or more damage at once, roll a die. The debris covers
    {value}`combat.wrecks.debris.1` square feet on a 1 to 3, or {value}`combat.wrecks.debris.-1` on a 4 to 6.
  why: An even chance is the simplest reading.

# Collisions

ram-weight:
  title: Whose weight counts
  text-says: Both cars take equal damage, yet heavier cars do more.
  ruling: >-
    The striker is the car that is taking its turn, and its weight sets the damage for both. If it is too light or too
    heavy for the table, use the nearest row.
  why: This is the only way for both rules to hold.
  other-reading: Each car deals damage by its own weight, so the heavier one comes off better.
  switch:
    default: striker
    choices:
      striker: The striker's weight counts for both cars
      each-own: Each car deals damage by its own weight
    instead:
      each-own: >-
        Each car takes the roll multiplied by the factor for the other car's weight, so the lighter car comes off
        worse.

t-bone:
  title: T-bone damage
  text-says: A T-bone is multiplied by 1.5, but its example shows no such step.
  ruling: >-
    Look up the net speed, and multiply the damage by {value}`combat.collisions.kinds.t-bone.factor`. Everyone on the
    side that is hit takes {value}`combat.collisions.stun` stun, plus 1 for each full
    {value}`combat.collisions.stun-step` mph of net speed over {value}`combat.collisions.stun-over`. The driver sits on
    the left, and the rest of the crew on alternate sides.
  why: The example uses the plain net speed, so the multiplier must be for the damage.
  other-reading: Do not multiply.
  invented: true
  switch:
    default: multiplied
    choices:
      multiplied: A T-bone multiplies the damage
      plain: A T-bone does plain damage
    instead:
      plain: >-
        A T-bone does no extra damage.

zero-net:
  title: The gentlest bump
  text-says: Ram damage is not listed below 5 mph.
  ruling: However gently two cars touch, use the first row of the table, even if they are going at the same speed.
  why: Otherwise cars running side by side could never hurt each other.
  invented: true

ram-dips:
  title: Faster is not always harder
  text-says: A few rows of ram damage average less than the row before.
  ruling: Use the table of ram damage as printed, even where a row averages less than the one before it.
  why: The figures are clear, and the dips are small.
  other-reading: Use the best row at or below the collision speed.

ram-gear:
  title: Ram gear
  text-says: Rams change damage, but it is unclear what happens when both cars have them.
  ruling: >-
    Only the striker's gear adds damage, while either car's gear protects it. An armed explosive ram goes off whichever
    car is striking, as one hit that can be deflected. Wheelguards roll once for each tire that wheelspikes attack.
  why: The original gives the extra damage only to a car that attacks, but the protection in any frontal collision.

ram-evasion:
  title: Evading a ram
  text-says: Evasive action can be taken against a ram, but it raises Hit Rating, and a ram makes no roll to hit.
  ruling: >-
    Against a ram or an obstacle, only the shunt counts. Spend at least one leftover handling die, and move the car. If
    that takes it out of the way, there is no collision, and a striker carries on along the path that it declared.
  why: Rolling dice cannot keep two cars apart, but moving one of them can.
  invented: true

ram-split:
  title: Sharing out damage
  text-says: Collision damage is spread evenly over the car and its outside parts, with no method given.
  ruling: >-
    Deal it out a point at a time: first the hull, then any armor on the struck facing, then each working item on the
    outside, in the order of the car's sheet. A mount is one item. Whatever a part cannot take goes to the hull. One
    deflection roll can cancel the armor's share. As with a shot, the powerplant or the driver also takes
    {value}`combat.damage.inside|percent` as much damage as the hull.
  why: Rams have armor-piercing figures, so armor must be able to deflect them.
  other-reading: Only the items on the struck facing take a share.
  invented: true

ram-driver:
  title: Injuries in a collision
  text-says: The driver takes a quarter of a heavy collision, and the effects of a side hit also apply.
  ruling: >-
    If a car takes more than {value}`combat.collisions.injury-over` damage, everyone inside takes
    {value}`combat.collisions.injury-share|percent` of it. In a side hit, the driver also takes
    {value}`combat.damage.inside|percent` as much damage as the hull. A safety seat prevents all of this, and a T-bone's
    stun too, unless the car takes more than {value}`catalogue.accessories.safety-seat.safe-up-to`. A fire does not
    shake the crew up like this, and is not a collision hazard.
  why: Both rules are printed, and safety seats are sold for passengers too.
  other-reading: The driver takes only the larger of the two.

ram-hazard:
  title: Exactly 40 damage
  text-says: Two rows of the collision hazards include 40.
  ruling: >-
    Exactly {value}`hazards.damage.-2.up-to` damage is a D{value}`hazards.damage.-2.difficulty` hazard, and anything
    more is a crash. A car that takes no damage makes no check.
  why: We give the driver the benefit of the doubt, as we do for a speed that falls in two rows.

after-ram:
  title: Speeds after a collision
  text-says: Nothing says how fast the cars are going afterward.
  ruling: >-
    Make any check and any crash at the speed that you had before the hit, and only then slow down. After a head-on, the
    slower car stops and the faster keeps the difference. After a rear-end, neither can go faster than their average,
    rounded down to a multiple of {value}`combat.collisions.average-to`. You stop if you T-bone someone, or hit an
    object that does not break.
  why: Cars cannot drive through each other.
  invented: true

knock-on:
  title: Sliding into something
  text-says: A crashing car slides and slows, with no word on how fast it is going if it meets something on the way.
  ruling: >-
    Use the speed that it had before the slide. If it meets a fixed object, it hits with whichever side is leading.
  why: The speed lost is given only for the whole slide, and this needs no measuring.
  other-reading: Use the speed at which the slide would have ended.
  invented: true

run-down:
  title: Hitting a pedestrian
  text-says: Spiked rams triple the damage to a pedestrian, but the damage itself is not given.
  ruling: >-
    The pedestrian takes ram damage for the car's own speed and weight. The car is unharmed, and faces the pedestrian
    hazard.
  why: A pedestrian is listed as a hazard, like a curb.
  invented: true

roll-sides:
  title: Which side a rolling car hits
  text-says: A rolling car goes onto one side and then the other, and a burning one has no place given for its fire.
  ruling: >-
    The left side comes first. The fire is on the underbody, and so is the blow when a vaulting car lands. The crew is
    hurt by the landing, but not by the quarter turns.
  why: Always starting on the same side saves a roll.
  invented: true

# Fire and engines

fire:
  title: How a fire burns
  text-says: A fire does damage for its Burn Time, and then goes out on a 1. What it does in between is unclear.
  ruling: >-
    A fire burns at the start of its victim's turn. While it has Burn Time left, it deals its damage, shared out like a
    collision's. A rocket's fire deals {value}`catalogue.rocket-modifiers.incendiary.burn-damage`. After that it stays
    alight, but does no harm. From its last turn of damage on, roll a die each turn, and it goes out on a
    {value}`combat.fire.out-on.smolders`. Flammable things burn until someone puts them out. Using an extinguisher is a
    simple action, and takes {value}`gear.equipment.fire-extinguisher.burn-relief` turns off the Burn Time. If that
    leaves none, the fire is out.
  why: >-
    This follows the printed order. It is harsh: even a one-turn fire, left alone, blows up the car almost half the
    time.
  other-reading: A fire goes out on a 1 to 3, or it keeps doing damage until it goes out.
  invented: true
  switch:
    default: smolders
    choices:
      smolders: A spent fire is harmless, and goes out on a 1
      dies-quickly: A spent fire is harmless, and goes out on a 1 to 3
      burns-on: A fire does damage until it goes out on a 1
    instead:
      dies-quickly: >-
        If it now has no Burn Time left, roll a die, and on {value}`combat.fire.out-on.dies-quickly` or less it goes
        out. Until then it does no more damage.
      burns-on: >-
        If it now has no Burn Time left, roll a die, and on a {value}`combat.fire.out-on.burns-on` it goes out. Until
        then it keeps doing its damage every turn.

fireproofing:
  title: Fireproof armor and short fires
  text-says: Fireproofing halves Burn Time, with no word on rounding. Fireproof tires have a price but no stated effect.
  ruling: >-
    Round the shorter Burn Time down, so that a one-turn fire never starts. Fireproof and reactive armor work only while
    the facing has armor HP left. Fireproof tires count as insulated.
  why: Damage is rounded down too, and a treatment cannot outlast its armor.

burning-people:
  title: People on fire
  text-says: Some suits keep their wearer from catching fire, but the rules for fire speak only of vehicles.
  ruling: >-
    A person on foot burns as a car does, but takes the whole of the fire's damage as wounds, and never explodes. Worn
    armor does not deflect flames.
  why: A person has no parts among which to share the damage, and no fuel.
  invented: true

cook-off:
  title: Cook-offs
  text-says: Ammunition that cooks off damages the car, but how many rounds do so is not said.
  ruling: >-
    Only ammunition on the outside can cook off, and only if fire damage gets past its armor and insulation. A rocket
    deals its usual damage, and any other blast weapon deals {value}`combat.fire.cook-off-factor|times` the damage of
    one round. This comes off the armor that the weapon faces and then the hull, with no deflection.
  why: A whole box of shells going off would need hundreds of dice.
  invented: true

foam:
  title: Freeze foam
  text-says: The foam puts out fires and has 40 HP, but what those HP protect is not said.
  ruling: >-
    It puts out every fire on the car, and takes the crew's wounds until its HP are gone. While it lasts, the car makes
    its checks with no dice and no Drive.
  why: The crew is inside the block and cannot move.
  invented: true

explosion:
  title: Explosions
  text-says: A car explodes after burning for more than 4 turns, but nothing says how its fuel tank catches fire.
  ruling: >-
    When a fire reaches turn {value}`combat.fire.explodes-at`, the car explodes into junk, but the crew is unhurt. They
    should run, because a regular fuel tank blows {value}`combat.fire.tank-delay` turns later, and that blast does hurt.
    A wreck can burn and lose hull HP like any car. Junk cannot burn.
  why: This explains how the tank catches, and leaves the crew the time that the original gives them to run.
  invented: true

engine:
  title: When an engine rolls
  text-says: >-
    One passage sends engines to Crash Tables 3 and 4, which do not exist, after heavy damage. Another has them roll on
    the Engine Damage Table after any damage.
  ruling: >-
    A gasoline engine rolls whenever it is damaged and survives. Roll {value}`combat.engine.roll`, add 1 for each full
    {value}`combat.engine.damage-step` points of that damage, and treat anything lower than 0 as 0. Motors never roll.
  why: The second passage is complete, and comes with its table.
  other-reading: Roll only for more than 5 damage.

engine-rows:
  title: Reading the Engine Damage Table
  text-says: Results 5 to 7, and the roll for fouler smoke, can each be read in two ways.
  ruling: >-
    A failing transmission loses both acceleration and top speed every turn. For scary noises, roll again with the same
    modifier, and ignore anything under {value}`combat.engine.table.6.again-from`. A result that is already in effect
    does nothing further. Fouler smoke rolls {value}`catalogue.load-modifiers.fouler.engine-roll`. An engine fire
    damages only the engine, but counts toward an explosion.
  why: The −2 of result 6 takes the place of the usual −3, so we read the −2 of fouler smoke in the same way.
  other-reading: Fouler smoke rolls 2d−5.

# Dropped weapons

drop-range:
  title: Avoiding a dropped weapon
  text-says: No band covers exactly 20 feet, and the cost of failing is unclear.
  ruling: >-
    Measure the gap at the moment that the weapon is dropped. Anything up to and including
    {value}`combat.dropped.distances.1.up-to` feet is D{value}`combat.dropped.distances.1.difficulty`. Add
    {value}`combat.dropped.speed-multiplier|times` the speed penalty, which night multiplies as usual. If you fail, you
    suffer the weapon's effect and nothing else.
  why: A failed hazard is said to bring that hazard's own effect.

napalm:
  title: Seeing napalm coming
  text-says: Napalm is easier to avoid by 2 for every 10 feet, but so is every dropped weapon.
  ruling: >-
    Up to {value}`combat.dropped.distances.1.up-to` feet, napalm is as hard to avoid as any other load. Each band of
    distance after that takes an extra {value}`catalogue.loads.napalm.easier-by` off the difficulty. Once there is none
    left, you need not roll.
  why: Otherwise napalm would be no easier to see than anything else.
  other-reading: Use the ordinary bands.

mines:
  title: How a mine hits
  text-says: Mines have damage but no roll to hit. One action sets off any number of remote ones, at any time in your turn.
  ruling: >-
    A car that fails to avoid a mine takes one blast hit, which its armor can deflect. One action pays for every mine
    and charge that you set off in a turn, even at different moments.
  why: Dropped weapons are hazards, and mines have armor-piercing figures. The original charges one action for the lot.

on-foot-patches:
  title: Pedestrians and dropped weapons
  text-says: Dropped weapons are written for cars. Only tear gas and superlube mention people on foot.
  ruling: >-
    A pedestrian makes no check. One who steps on a mine or into napalm takes its hit. Spikes, debris and ordinary oil
    do nothing to them.
  why: A mine goes off under any object, while the other loads work on tires and steering.
  invented: true

laid-by-hand:
  title: Gear that is laid by hand
  text-says: Superlube, a spike strip and C4 can be carried, with no word on what it takes to put them down.
  ruling: >-
    Each takes a simple action and no roll, and then counts as a dropped load. A strip is unrolled on foot, but the
    others can leave a car as a grenade does. Pounds of C4 that are laid together make one charge, which strikes a car's
    nearest facing.
  why: They are aimed at the road, and the rules for dropped loads already say what happens next.
  invented: true

gas:
  title: How long gas lasts
  text-says: Gases are not permanent, but no time is given.
  ruling: >-
    A cloud lasts for {value}`catalogue.loads.smoke.smoke-turns` turns. Count one off each time the car that dropped it
    starts a turn. If it was dropped out of turn, or placed by the referee, go by the car whose turn it was then.
  why: The smoke from napalm lasts that long.
  other-reading: Agree on another number of turns.
  invented: true

drop-misc:
  title: Oil, spikes and debris
  text-says: Several dropped weapons leave out a small detail.
  ruling: >-
    For oil, roll a die. On a 1 to 3 use Crash Table {value}`catalogue.loads.oil.crash-tables.1`, and on a 4 to 6 use
    Crash Table {value}`catalogue.loads.oil.crash-tables.-1`, with two dice either way. A heavy load is
    {value}`catalogue.load-modifiers.heavy.width-factor|times` as wide. Dropped debris is the usual
    D{value}`hazards.road.debris.difficulty` hazard. Explosive spikes do
    {value}`catalogue.loads.explosive-spikes.extra-tire-damage` more damage to each tire that they hit. If spikes hit
    only one tire of a pair, it is the left one.
  why: Each is the simplest way to fill its gap.
