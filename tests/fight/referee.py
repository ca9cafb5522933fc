"""A referee who does anything at all, and the fight of the three sample cars."""

from fractions import Fraction

from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice
from ballistic.core.tables.parts import SIDES
from ballistic.driving.motion import TIRES
from ballistic.fight import actions as do
from ballistic.fight.fight import Fight
from ballistic.fight.people import JOBS
from ballistic.fight.weapons import OBJECT


def started(edition, **speeds):
    """Equal drivers go in the order given. Each rolls 2 for reflexes, which earns no dice."""
    fight = Fight.new(edition)
    for name, speed in speeds.items():
        fight = fight.add(name, speed)
    fight = fight.begin(do.Start()).enter(*[2] * len(speeds))
    for roll_off in 6, 5, 4:
        fight = fight.enter(roll_off) if fight.preview.needs else fight
    return fight.apply()


def any_action(fight, random):
    state, edition, pick = fight.state, fight.edition, random.choice
    if state.due:
        return do.SettleDue()
    who, other = pick([state.turn] * 5 + list(state.names)), pick(state.names)
    aim = {"target": pick([other] * 9 + [OBJECT]), "side": pick(SIDES), "feet": pick([5, 20, 90])}
    laid = random.randrange(len(state.laid) or 1)
    anyone = [
        do.NextTurn(),
        do.NextTurn(),
        do.NextTurn(),
        do.Cross(who, laid, pick([5, 25, 90])),
        pick(
            [
                do.HandShot(who, **aim),
                do.Wound(who, 0, pick([1, 4, 11]), pick(["shot", "fire", "unarmed"]), pick([0, 20]), 10),
                do.FirstAid(who, 0, other),
                do.Reload(who),
                do.AddWalker("Bystander", pick(list(edition.gear.weapons)), 2),
                do.Place(pick(list(edition.catalogue.loads))),
                do.Clear(laid),
                do.Override("", "weather", pick(list(edition.hazards.weather))),
            ]
        ),
    ]
    if fight.board.on_foot(who):
        return pick([*anyone, do.HandShot(who, **aim), do.GetIn(who), do.Punch(who, other)])
    car = fight.car(who)
    seat, item = random.randrange(len(car.state.crew)), random.randrange(len(car.sheet.items))
    weapon = str(pick(car.numbers("gun", "rocket") or [0]))
    shots = [
        do.Shoot(who, weapon, **aim),
        do.Shoot(who, weapon, pick([1, 2]), evade=pick([0, 1]), by=seat, **aim),
        do.Shoot(who, weapon, aim=pick(["tire", "driver", "item"]), tire=pick(TIRES), item=item, **aim),
        do.Shoot(who, weapon, others=(f"left:{pick(state.names)}",), **aim),
    ]
    lesser = [
        do.Work(who, pick(list(JOBS)), pick([1, item]), seat),
        do.GetOut(who, seat, pick([False, True])),
        do.HitObject(who, pick([3, 50])),
        do.Damage(who, pick([*SIDES, *TIRES, str(item)]), pick([2, 9, 30])),
        do.Detonate(who, laid, other),
        do.Override(who, pick(["armor.front", "motion.tires.1", "crew.1.stun"]), pick(["3", "-1", "x"])),
    ]
    return pick(
        [
            *anyone,
            *shots,
            shots[0],
            pick(lesser),
            pick(lesser),
            do.SetSpeed(who, max(car.speed + pick([-40, -10, 5, 10]), 0)),
            do.Steer(who, pick(list(edition.maneuvers.kinds)), pick([15, 60, 90]), 30),
            do.FaceHazard(who, pick([*edition.hazards.road, "water", "ditch", "crash"]), Fraction(pick([1, 2, 30]))),
            do.Ram(
                who,
                other,
                pick(list(edition.combat.collisions.kinds)),
                pick(["left", "right"]),
                dodge=pick(["no", "no", "no", "clear", "touching"]),
            ),
            do.Drop(who, str(pick(car.numbers("dispenser") or [0]))),
        ]
    )


def answered(fight, random):
    """The fight once its pending action needs nothing more."""
    dice = RandomDice(random.getrandbits(32))
    for _ in range(150):
        if not (needs := fight.preview.needs):
            return fight
        fight = fight.spend(random.randint(0, needs.most.dice)) if isinstance(needs, Question) else fight.roll(dice)
    raise AssertionError(f"an endless chain: {fight.preview}")
