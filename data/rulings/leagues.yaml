league-divisions:
  title: Starting money and divisions
  text-says: Cars have prices, but nothing says what a new driver can spend, or who may fight whom.
  ruling: >-
    A driver joins with {value}`leagues.formats.club.starting-cash|yen`, and pays for a car and its crew's gear out of
    that. A division caps the list price of a car: {value}`leagues.formats.club.divisions.amateur.budget|yen` for
    amateurs and {value}`leagues.formats.club.divisions.pro.budget|yen` for pros, with no cap above those. A league
    begins with the amateurs, and the referee says when it moves up.
  why: A winner soon has several times a loser's cash, and the cap keeps that from buying the next win.
  invented: true
league-prize:
  title: Sharing the prize
  text-says: The winner takes the prize, which is about the price of all the cars. The losers get nothing.
  ruling: >-
    The prize is the same, but all the starters divide {value}`leagues.formats.club.prize.starters|percent` of it
    evenly, and the first three places share the rest. Round each payment down to the yen. The promoter keeps the share
    of a place that nobody takes. Fame still follows the whole prize, but a sponsor pays at most
    {value}`leagues.formats.club.prize.sponsor-limit|yen` for a win.
  why: >-
    Most losers need a new car or a doctor, and with nothing coming in they are soon out of the league. One win brings
    so much fame that an unlimited sponsor would soon pay more than the prize.
  other-reading: The winner takes it all, as the original says.
  invented: true
league-floor:
  title: A floor for the broke
  text-says: Nothing says what becomes of a driver with no car and no money.
  ruling: >-
    After a fight, work out each starter's means: their cash, plus what a shop would pay for their cars and salvage.
    If that is under {value}`leagues.formats.club.floor|yen`, the promoter pays them the
    difference.
  why: That always buys a cheap car, so nobody has to sit out. It is less than a good car, so losing still hurts.
  invented: true
league-points:
  title: Points and standings
  text-says: Fame is the only score, and one win outweighs a season of good drives.
  ruling: >-
    A driver scores {value}`leagues.formats.club.points.start` for starting and
    {value}`leagues.formats.club.points.kill` for each kill, and more for each of the first three places. Standings go
    by points, then wins, then fame.
  why: Turning up and fighting should count, whatever the cars cost.
  invented: true
league-experience:
  title: Experience
  text-says: Skills are improved with experience points, but none are ever awarded or priced.
  ruling: >-
    A fight earns {value}`leagues.formats.club.experience.start` experience, with more for kills and for the win. A
    skill's next level costs {value}`leagues.formats.club.level-cost` times that level, and the top level is
    {value}`leagues.formats.club.top-level`. Repair also takes the months of work that the original asks for, so the
    referee must allow it.
  why: Drivers die often, so the first new level comes after two or three fights. The cap keeps a survivor within reach.
  invented: true
league-death:
  title: Replacing a driver
  text-says: Each character has their own skills, fame and wealth. Nothing says who inherits.
  ruling: >-
    When a driver dies or retires, a new character takes the seat, with its cash, cars, salvage and points. Skills,
    experience, fame and kills start again. The rest of a car's crew are hired with it: you pay for their gear and their
    wounds, and one who dies is replaced for nothing. They and all the crew's gear go with the car when it is sold or
    wrecked.
  why: Drivers die often, and the player should be back next week.
  invented: true
league-damage:
  title: What lasts between fights
  text-says: Damage can be repaired, but nothing says what happens if it is not.
  ruling: >-
    Damage, used ammunition and wounds last until they are paid for, and a hull costs
    {value}`leagues.formats.club.hull-price|yen` for each HP. Fires, jams, stun and smoke do not last. Any other engine
    trouble starts again from its first turn, and a holed fuel system lasts for the fewest turns that it could. To start
    a fight you need a driver who is not dying, a working powerplant, and no stripped upgrade, tank or firelink.
  why: Driving a damaged car is then a real choice for someone short of cash.
  invented: true
league-workshop:
  title: Refits and salvage
  text-says: Parts have prices and installation difficulties, and a shop pays half. Changing a finished car is not covered.
  ruling: >-
    A refit keeps the body, and costs the rise in the car's price. If the price falls, a shop pays its usual share of the
    fall. A damaged part that you change must be paid for as if mended first. Salvage can stand in for a part of its own
    kind, in a repair or a refit, and its worth comes off the bill. That takes a Repair check, as does every job where
    there is no garage: the part's installation difficulty, its engine trouble's, or
    D{value}`leagues.hull-difficulty` for a hull. Each gets one try between fights.
  why: One subtraction prices any refit, and nobody gains by swapping a broken part for a whole one.
  invented: true
