"""A referee who does anything at all, two cars that carry everything, and the fight of the three sample cars."""

from fractions import Fraction

from ballistic.combat.chain import Question
from ballistic.combat.dropped import is_remote
from ballistic.core.dice import RandomDice
from ballistic.core.tables.parts import SIDES
from ballistic.driving.motion import TIRES
from ballistic.fight import actions as do
from ballistic.fight.fight import Fight
from ballistic.fight.objects import things
from ballistic.fight.people import JOBS
from ballistic.fight.weapons import OBJECT, InCone
from ballistic.fight.wheel import SIZED

SAPPER = """
format: 1
name: Sapper
body: sedan
powerplant: 350ci
fuel: 10
upgrades: nitrous
windows: {left: 1 alloy, front: 1 polycarbonate+rolling}
interior: [ejection-seat, passenger-seat, nitrous-tank, freeze-foam, {item: gatling-gun, ammo: 100}]
cargo: {item: mine-dispenser, load: [2 he-mine+remote, efp-mine+proximity]}
extras: [sunroof, driver-ejection-seat, ram-bumper, explosive-ram, bci-cyberlink]
crew:
  - {gear: [superlube-grenade, c4, c4, molotov-cocktail], skills: {drive: 2, unarmed-combat: 1}}
  - {gear: [{item: missile-launcher, ammo: [1 light-rocket+wire-guided, 1]}, spike-strip, fire-extinguisher]}
  - {gear: [{item: lmg, rof: 4, ammo: [4, 8 armor-piercing]}, concussion-grenade, c4, nomex-suit]}
"""
TORCH = """
format: 1
name: Torch
body: sedan
powerplant: large
interior: [passenger-seat, {item: flamethrower, ammo: 5}]
exterior: [2 light-rocket+incendiary, {item: grenade-launcher, ammo: 10}]
cargo: {item: gas-dispenser, load: [smoke+tear-gas, smoke+fouler]}
extras: [sunroof, wheelspikes]
crew:
  - {gear: [frag-grenade, {item: sawed-off-shotgun, ammo: 2}, body-armor]}
  - {gear: [c4, superlube-grenade, multi-launcher, first-aid-kit], skills: {drive: 2, first-aid: 2}}
"""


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
    thing = pick([OBJECT, *things(fight.board)])
    aim = {"target": pick([other] * 5 + [thing]), "side": pick(SIDES), "feet": pick([5, 20, 90])}
    laid = random.randrange(len(state.laid) or 1)
    walker = fight.board.on_foot(who)
    seat = 0 if walker else random.randrange(len(fight.car(who).state.crew))
    hand = random.randrange(len(walker.hands if walker else fight.car(who).state.hands[seat]) or 1)
    if state.bursts and state.walkers and random.random() < 0.5:
        return do.Splash(pick(state.walkers).name, pick([0, 5, 20]), random.randrange(len(state.bursts)))
    remote = [number for number, it in enumerate(state.laid) if is_remote(it.patch, edition) and it.by]
    if remote and random.random() < 0.2:
        return do.Detonate(state.laid[remote[0]].by, remote[0], pick([other, ""]), pick(SIDES))
    by_hand = [
        do.HandShot(who, hand, by=seat, toward="right", **aim),
        do.HandShot(who, hand, by=seat, toward=pick(SIDES), **aim),
        do.Lay(who, seat, hand, pick([1, 1, 2])),
        do.Reload(who, seat, hand, pick([None, 1])),
        do.Detonate(who, laid, pick([other, ""]), pick(SIDES)),
        do.Work(who, "extinguish", 1, seat, other),
    ]
    anyone = [
        do.NextTurn(),
        do.NextTurn(),
        do.NextTurn(),
        do.Cross(who, laid, pick([5, 25, 90])),
        pick(by_hand),
        pick(by_hand),
        pick(
            [
                do.Wound(who, 0, pick([1, 4, 11]), pick(["shot", "fire", "unarmed"]), pick([0, 20]), 10),
                do.FirstAid(who, 0, other),
                do.AddWalker("Bystander", pick([*edition.gear.weapons, "c4", "spike-strip"]), 2, pick([0, 1])),
                do.Place(pick(list(edition.catalogue.loads))),
                do.Clear(laid),
                do.Override("", "weather", pick(list(edition.hazards.weather))),
            ]
        ),
    ]
    if walker:
        on_foot = do.GetIn(who, pick([False, True])), do.Punch(who, other), do.Work(who, "unharness")
        return pick([*anyone, *by_hand, *on_foot])
    car = fight.car(who)
    item = random.randrange(len(car.sheet.items))
    weapon = str(pick(car.numbers("gun", "rocket") or [0]))
    shots = [
        do.Shoot(who, weapon, **aim),
        do.Shoot(who, weapon, pick([1, 2]), evade=pick([0, 1]), by=seat, **aim),
        do.Shoot(who, weapon, aim=pick(["tire", "driver", "item"]), tire=pick(TIRES), item=item, **aim),
        do.Shoot(who, weapon, others=(InCone(pick(state.names), "left"),), **aim),
    ]
    lesser = [
        do.Work(who, pick(list(JOBS)), pick([1, item]), seat),
        do.GetOut(who, seat, pick([False, True])),
        do.HitObject(who, pick([3, 50]), pick([False, True]), target="" if thing == OBJECT else thing),
        do.Damage(who, pick([*SIDES, *TIRES, str(item)]), pick([2, 9, 30])),
        do.Override(who, pick(["armor.front", "motion.tires.1", "crew.1.stun"]), pick(["3", "-1", "x"])),
    ]
    return pick(
        [
            *anyone,
            *shots,
            shots[0],
            pick(lesser),
            pick(lesser),
            pick(lesser[:2]),
            do.SetSpeed(who, max(car.speed + pick([-40, -10, 5, 10]), 0)),
            do.Steer(who, pick(list(edition.maneuvers.kinds)), pick([15, 60, 90]), 30),
            do.FaceHazard(who, pick([*edition.hazards.road, *SIZED]), Fraction(pick([1, 2, 30]))),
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
