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
    The prize is the same, but {value}`leagues.formats.club.prize.starters|percent` of it is split evenly among everyone
    who started, and the first three places share the rest. Round each payment down to the yen. The promoter keeps the
    share of a place that nobody takes. Fame still follows the whole prize, but a sponsor pays at most
    {value}`leagues.formats.club.prize.sponsor-limit|yen` for a win.
  why: >-
    Most losers need a new car or a doctor, and with nothing coming in they are soon out of the league. One win brings
    so much fame that an unlimited sponsor would soon pay more than the prize.
  other-reading: The winner takes it all, as the original says.
  invented: true
league-floor:
  title: When a driver is broke
  text-says: Nothing says what becomes of a driver with no car and no money.
  ruling: >-
    After a fight, add up each driver's cash and what a shop would pay for their cars and salvage. If they took part,
    and that comes to less than {value}`leagues.formats.club.floor|yen`, the promoter pays them the difference.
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
    When a driver dies or retires, their player makes a new character, who inherits the cash, cars, salvage and points.
    Skills, experience, fame and kills start again. The rest of a car's crew are hired with it: you pay for their gear
    and their wounds, and one who dies is replaced for nothing. They and all the crew's gear go with the car when it is
    sold or wrecked.
  why: Drivers die often, and the player should be back next week.
  invented: true
league-damage:
  title: What lasts between fights
  text-says: Damage can be repaired, but nothing says what happens if it is not.
  ruling: >-
    Damage, used ammunition and wounds last until they are paid for, and a hull costs
    {value}`leagues.formats.club.hull-price|yen` for each HP. Fires, jams, stun and smoke do not last. Any other engine
    trouble starts again from its first turn, and a holed fuel system runs dry as if you had rolled the lowest result.
    To start a fight you need a driver who is not dying, a working powerplant, and no stripped upgrade, tank or
    firelink.
  why: Driving a damaged car is then a real choice for someone short of cash.
  invented: true
league-workshop:
  title: Refits and salvage
  text-says: Parts have prices and installation difficulties, and a shop pays half. Changing a finished car is not covered.
  ruling: >-
    In a refit you can change anything but the body. If the car's price goes up, you pay the difference. If it goes
    down, a shop pays you its usual share of the difference. Before you change a damaged part, you must pay to mend it.
    In a repair or a refit, you can use a salvaged part of the same kind, and take its value off the bill. In a refit,
    a shop pays its share of any value that the bill leaves over. Fitting it takes a Repair check, and with no garage
    so does every job. Use the difficulty of installing the part or of fixing the engine trouble, or
    D{value}`leagues.hull-difficulty` for a hull. You get one try at each job between fights.
  why: Any refit is then easy to price, and nobody gains by swapping a broken part for a whole one.
  invented: true
