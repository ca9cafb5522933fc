"""Armed cars, people and shots for the chapters on combat."""

from dataclasses import replace

from ballistic.fight import actions as do
from ballistic.fight.ending import statement
from tests.book.table import car, play, table

MMG = {"item": "mmg", "rof": 6, "ammo": 100}
TURRET = {"item": "turret", "holds": MMG}
GUNNER_SEAT = ["gun-controls", "passenger-seat"]
MATE = "Mate of A"


def gun(item, ammo=20, **keys):
    return {"item": item, "ammo": ammo, **keys}


def turret(holds, **keys):
    return {"item": "turret", "holds": holds, **keys}


def person(name="Driver", gear=(), **skills):
    return {"name": name, "skills": {key.replace("_", "-"): level for key, level in skills.items()}, "gear": list(gear)}


def driver(*gear, **skills):
    return person("Driver", gear, **{"drive": 2, "gunnery": 2, **skills})


# A's Gunnery 2 against Hit Rating 0, with both cars at one speed and no other modifier.
PLAIN = -2
WITH_GUNNER = [driver(), person("Gunner", gunnery=4, small_arms=1)]


def duel(edition, target=None, *, speed=10, **keys):
    """It is the turn of A, a sedan with these keys of a car file. B is a parked sedan, which cannot crash."""
    return table(edition, A=car(speed, **keys), B=target or car())


def chase(edition, **keys):
    return duel(edition, car(10), **keys)


def afoot(edition, *gear, target=None, **skills):
    """It is the turn of `MATE`, who has got out of the parked A with this gear."""
    fight = duel(edition, target, speed=0, interior="passenger-seat", crew=[driver(), person("Mate", gear, **skills)])
    return turn_of(fight.do(do.GetOut("A", 1)), MATE)


def billed(fight, name="A"):
    """The lines of that car's accounts, if the fight were to end now with no winner."""
    return {term.label: term.value for term in statement(fight.do(do.End()).board, name).money.terms}


def shot(weapon="mmg", side="rear", **fields):
    return do.Shoot("A", weapon, **{"target": "B", "side": side, "feet": 20, **fields})


def hand_shot(who="A", side="rear", **fields):
    return do.HandShot(who, **{"target": "B", "side": side, "feet": 20, **fields})


def sure(action):
    """The same attack, made certain to hit, so that its first roll is for deflection or damage."""
    return replace(action, modifier=20)


def face_needed(fight, action):
    """What each shot needs, even past either end of a die, found by easing the referee's modifier until a 6 hits."""
    for modifier in range(-20, 21):
        preview = fight.begin(replace(action, modifier=modifier)).preview
        assert not preview.refusal, preview
        if preview.needs:
            assert preview.needs.each_needs == 6
            return 6 + modifier
    raise AssertionError("no shot can hit")


def asked(played):
    """Each roll's dice, with what each needs if they are read one by one."""
    return [(roll.dice, roll.each_needs) if roll.each_needs else roll.dice for roll in played.rolls]


def place(fight, name, item):
    return [fitted.id for fitted in fight.car(name).sheet.items].index(item)


def part(fight, name, item):
    return fight.car(name).state.parts[place(fight, name, item)]


def walker(fight, name="Ped"):
    return next(walker for walker in fight.state.walkers if walker.name == name)


def turn_of(fight, name):
    """Open that one's next turn. Nobody on the way may have anything due."""
    for _ in fight.state.order:
        fight = fight.do(do.NextTurn())
        if fight.state.turn == name:
            return fight
    raise AssertionError(f"{name} gets no turn")


def opened(fight, name, *totals):
    """Open that one's next turn, and settle the first thing that is due."""
    return play(turn_of(fight, name), do.SettleDue(), *totals)


def settled(fight):
    """Settle all that is due, with every die a 6."""
    while fight.state.due:
        fight = play(fight, do.SettleDue()).fight
    return fight
