start-skills:
  title: Starting skills
  text-says: The sentence that gives starting skills is unfinished.
  ruling: >-
    A new character has {value}`gear.person.skill-budget` skill levels, with at most {value}`gear.person.skill-cap` in
    any one skill. A character with no skills listed has Drive {value}`gear.person.default-skills.drive` and Gunnery
    {value}`gear.person.default-skills.gunnery`.
  why: Joe Napalm shows 6 levels in the examples, and his best skill is 4.
  other-reading: Agree on another budget.
  invented: true
dying:
  title: Dying and dead
  text-says: The thresholds are given in two places, and nothing says whether the dying can act.
  ruling: >-
    A character is dying at {value}`characters.wounds.dying-at` HP or less, and dead at
    {value}`characters.wounds.dead-at`. The difficulty of stabilizing them is {value}`characters.first-aid.per-hp` for
    each HP below 0. Dying or stabilized, they are out of the fight, and a new wound starts the bleeding again.
  why: These figures fit both passages and the first-aid example, in which somebody else has to treat the patient.
stun:
  title: Counting stun
  text-says: Stun knocks you out below −5 HP, but unarmed blows, which are stun, knock you out at 0. Nothing says how stun and wounds combine.
  ruling: >-
    Keep stun apart from wounds, and subtract it from the HP that you have left, counting your armor's. At
    {value}`characters.stun.stunned-at` or less you are stunned, and at {value}`characters.stun.out-at` or less you are
    unconscious. An unarmed blow knocks you out at {value}`characters.stun.unarmed-out-at` or less.
  why: This way stun never kills, and both of the printed rules still hold.
recovery:
  title: Shaking it off
  text-says: Being stunned wears off after 2 rounds and a knockout after 2d turns, but the stun points are never removed.
  ruling: >-
    Count the time in your own turns. If you were knocked out, roll for how long as the first of those turns opens. When
    the time is up, you start your next turn with no stun.
  why: If the points stayed, you would be stunned or knocked out again the moment that you recovered.
worn-armor:
  title: Worn armor
  text-says: Body armor has points of armor and extra HP, but no Deflection Value.
  ruling: >-
    Worn armor has DV {value}`gear.equipment.body-armor.armor-dv`, and its {value}`gear.equipment.body-armor.hp-bonus`
    HP are lost before the wearer's own. Damage that the armor takes is not a wound.
  why: A hit needs a number to be deflected on, and a vest should fail before the person inside it does.
  invented: true
protection:
  title: Layers of protection
  text-says: A helmet halves collision damage and racing armor takes 5 off it, in no stated order. Nothing says whether two suits add up.
  ruling: Halve first, subtract next, and round down at the end. Of two items that do the same thing, only the better counts.
  why: Damage is rounded only once everywhere else, and racing armor is described as having the same fireproofing as Nomex.
knockout:
  title: Knocked out by a collision
  text-says: A driver who takes more than 5 points of collision damage at once is knocked out, yet 5 points already leave an unarmored driver dying.
  ruling: >-
    Count the damage that is left after a helmet and racing armor, even if worn armor's HP then absorb it. This goes for
    everyone in the car.
  why: Only someone in armor can take that much and not be dying, so the rule must be meant for them.
repair:
  title: Repair rolls
  text-says: No dice are named for Repair. It cannot be used at level 0, yet the untrained can do the easiest jobs and attempt some harder ones.
  ruling: >-
    Roll {value}`characters.repair.roll` and add Repair, even at level 0. A part's own difficulty overrides the general
    bands.
  why: >-
    First aid uses 2d too, and the original says that difficulties 11 and 12 are just within reach of someone with no
    training.
  other-reading: The untrained can do only jobs of difficulty 0.
salvage:
  title: Salvage difficulty
  text-says: Salvage is 2 harder than installation, but many parts list no difficulty.
  ruling: >-
    If a part lists no difficulty, it is D0 to install and D{value}`catalogue.salvage-penalty` to salvage. Blueprinting
    is D{value}`catalogue.upgrades.blueprinting.install` to install. Valve systems and valve timing stay with their
    engine. The body, chassis and suspension cannot be saved.
  why: The Repair skill makes installation D0 unless a part says otherwise.
salvage-rights:
  title: Who may strip a car
  text-says: Most events let you salvage your kills. Nothing covers a wreck that nobody caused, junk, or a second try.
  ruling: >-
    Only a beaten car can be stripped, and only by the crew that scored the kill. If nobody scored it, both its owner
    and the winner may strip it. Each part gets one try. Junk is stripped like any wreck. A dispenser's load comes out
    as easily as ammunition, and the tires come as a set, as does the armor of one facing.
  why: With endless tries, no difficulty would matter.
  invented: true
running:
  title: Running speed
  text-says: A character runs 10 ft a turn, which is about 3.4 mph.
  ruling: >-
    A character runs {value}`characters.on-foot.run` ft a turn, however slow that seems.
  why: It is slow, but the rule is clear.
  other-reading: A character runs 30 ft a turn.
takeover:
  title: Taking the wheel
  text-says: A neighbor can try to take control at −4 handling dice, but no difficulty is given, nor how often.
  ruling: >-
    Taking over is a D{value}`characters.driver-loss.takeover` handling check, with
    {value}`characters.driver-loss.handling-lost` off the car's handling rating. The crew sits two by two, in the order
    that they are listed, and only the person beside the driver can try, once a turn. Failure brings no crash roll.
    Success restores power, and the penalty lasts for as long as you drive from the wrong seat. A driver who comes to
    takes the wheel back with no roll.
  why: That is about as hard as regaining control. With endless tries, the difficulty would not matter.
  invented: true
first-aid:
  title: Giving first aid
  text-says: Nothing says how long first aid takes, whether it can be tried again, or whether kits add up.
  ruling: An attempt is a full-turn action, and can be repeated each turn. Only your best kit helps, and each roll spends one of its uses. A kit adds to the roll, so it does not help you to pass without one.
  why: The patient loses HP every turn, so each try is harder than the last. That is penalty enough.
  invented: true
bailing-out:
  title: Jumping and gliding
  text-says: Leaving a moving car hurts for every 10 mph and a glide takes a turn for every 250 ft, with no word on remainders or protection.
  ruling: >-
    When you jump out, count only each full {value}`characters.on-foot.exit-mph` mph. The fall is a collision, so a
    helmet and racing armor help. Round a glide up to whole turns, and it always takes at least one. Nothing can reach
    you while you glide.
  why: Damage always rounds down, and nobody lands partway through a turn.
fame:
  title: Adding up fame
  text-says: The table does not say which of its lines can be earned together, or how often.
  ruling: >-
    Add up every line that applies, but take only the higher bonus for a famous victim. Kills and pedestrians count
    every time, the other deeds once an event, and each career milestone only once. A kill that you make on foot counts
    toward your career, but not as one of your car's. A pimped ride multiplies only the fame for first place, and you
    round that down.
  why: The lines read as separate awards, and the pimped ride speaks only of wins.
  other-reading: Destroying a helpless car does not also earn the usual fame for a kill.
kill-credit:
  title: Whose kill it is
  text-says: A kill earns fame, but nothing says who earns it when several cars, a fire or a crash have had a part.
  ruling: A car is beaten when it is wrecked, or nobody aboard is conscious. The kill goes to the last opponent who damaged it, set it alight or sent it to a crash table, even if the fire or the crash finished the job. A car does not get the kill just for being hit while it is stopped, or for being in the way of a crash. If no opponent harmed it, nobody scores.
  why: The last blow is the one that everybody at the table saw.
  other-reading: The referee gives the kill to whoever did the most damage.
  invented: true
winnings:
  title: Who is paid
  text-says: One cash prize is described, and a sponsor pays a winner a sum equal to their fame, with no word on when that is measured.
  ruling: The winner takes the whole prize, while second and third place earn only fame. A sponsor pays on the fame that the driver had when the event began.
  why: No share is given for the other places, and a sponsor has to notice you before the event to put a logo on your car.
  other-reading: The sponsor pays on your fame after the win.
lost-parts:
  title: What is lost with a part
  text-says: Parts have prices, but nothing says what goes with one that is destroyed, or what a single tire costs.
  ruling: >-
    A destroyed part takes with it its component armor and insulation, the ammunition kept with it, and whatever it
    holds. An engine takes its valve system and valve timing, but its other upgrades move to the new one. Each thing is
    paid for once. A tire costs a quarter of the set, tread included. Drums can be refilled.
  why: Paying the bill should give you back exactly the car that you built.
  invented: true
armor-repair:
  title: How far a can of Armorfill goes
  text-says: A can of Armorfill restores armor, with no limit given.
  ruling: >-
    Armor wears away from the outside in. A can mends one damaged layer, and a destroyed layer is replaced at list
    price, with its fireproofing. Reactive armor and a window's fittings go with the last layer. Windows, wheelguards,
    component armor and a body's own armor are mended in the same way.
  why: If one can rebuilt a whole facing, losing armor would cost next to nothing.
  other-reading: One can restores a facing, however little is left.
  invented: true
mending:
  title: Mending a damaged part
  text-says: Only two engine repairs have a price. Salvage may be damaged, with no word on what it then sells for.
  ruling: >-
    To mend a part, a tire or worn armor, pay for the share of its HP that it lost, so a part at half HP costs half its
    price. Round up to a whole yen. Restock a kit in the same way, by the uses that are gone. For an engine, add any
    repairs that have their own price, but never pay more than for a new one. Its other troubles are put right for free.
    All these prices include labor. Anything used is worth its list price, less what it would cost to make it as new.
  why: >-
    The same sum then gives both the repair bill and the sale price, and nobody gains by mending a part just to sell it.
  invented: true
write-off:
  title: Wrecks and stripped parts
  text-says: A wreck's body, chassis and suspension are smashed. Nothing says what its owner owes.
  ruling: >-
    A wreck is written off. Its owner pays for the crew's healing and gear, and nothing for the car or for what is
    stripped from it. If your car was beaten but not wrecked, you pay list price to replace each part that was stripped.
  why: A smashed body cannot be repaired, and the next car is a new purchase that may be a different design.
  invented: true
