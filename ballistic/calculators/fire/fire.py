"""The fire calculator: one turn of a fire on a car, and the odds of how it ends."""

from dataclasses import replace
from functools import partial

from ballistic.calculators.collisions.drawings import shares
from ballistic.calculators.common.parked_car import FACINGS, WORN, fate_of, losses, lost_text, parked
from ballistic.calculators.common.playing import play
from ballistic.calculators.kit import Answer, AnyCar, Calculator, Chart, Choice, Flag, Number, Rolls, Text, bar
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Scene, say
from ballistic.combat.damage import facing_cover, ignite
from ballistic.combat.fire import FireOdds, doused, fire_odds, release_foam, tick_fire, tick_tank
from ballistic.combat.state import ENGINE, Fire
from ballistic.core.dice import DiceSum, RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import check_range, counted, percent
from ballistic.garage.car import Car

_FIGHT = {"nothing": "Nothing", "extinguisher": "Extinguisher", "foam": "Freeze foam"}


def _solve(
    edition: Edition,
    car: Car,
    place: str,
    turn: int,
    burn_time: int,
    damage: DiceSum,
    endless: bool,
    fight: str,
    roll: RealDice,
    hull_lost: int,
    armor_lost: int,
) -> Answer:
    check_range("turn", turn, 1, edition.combat.fire.explodes_at)
    before = parked(car, edition, place, hull_lost, armor_lost)
    if place == ENGINE and not before.numbers("engine"):
        raise InputError(f"{before.name} has no gasoline engine", "place")
    fire = Fire(place, damage, None if endless else burn_time, turn - 1)
    start = play(lambda _: _as_the_turn_opens(before, fire, fight, edition), roll)
    lit = start.now(before)
    working = [report.step for report in start.reports]
    if not lit.state.fires:
        facts: dict[str, object] = {"alight": False, "explodes": 0, "fate": fate_of(lit)}
        return Answer(f"{before.name}'s fire is out.", working[-1].text, facts, working, "good")
    fire = lit.state.fires[0]
    chances = fire_odds(fire, edition, fireproof=place != ENGINE and facing_cover(lit, place).fireproof)
    played = play(lambda scene: _burn(lit, fire, scene, edition), roll)
    after = played.now(lit)
    rows = losses(lit, after, place)
    left = next((f for f in after.state.fires if f.number == fire.number), None)
    facts = {"explodes": chances.explodes, "goes_out": chances.out, "hull": after.state.hull, "fate": fate_of(after)}
    facts |= {"alight": None if played.needs else bool(left), "burn_time": left.burn_time if left else None}
    lost = f"{lost_text(rows)}."
    ask = f"Now roll {played.needs}." if played.needs else ""
    if after.junk or turn == edition.combat.fire.explodes_at:
        tank = [report.step.text for report in played.reports if report.step.rule == "explosions"][-1:]
        headline = f"{lit.name} explodes."
        said = [*tank, ask]
    elif played.needs and not played.reports:
        headline = f"{percent(chances.explodes)} to explode"
        said = [f"That is if it is left to burn. {ask}"]
    elif played.needs:
        headline = f"{lit.name} burns."
        said = [*played.sentences(lit)[1:], lost, ask]
    elif left:
        burns = "" if left.burn_time is None else f", with a Burn Time of {left.burn_time} left"
        headline = f"{lit.name} is still alight."
        said = [*played.sentences(lit)[1:], lost, f"Next comes turn {turn + 1}{burns}."]
    else:
        headline = f"{lit.name}'s fire goes out."
        said = [*played.sentences(lit)[1:], lost]
    said += [f"A new fire starts on the {new.place}." for new in after.state.fires if new.number != fire.number]
    answer = Answer(headline, " ".join(filter(None, said)), facts, [*working, *played.working()], "bad")
    answer = replace(answer, picture=partial(shares, rows), charts=[_ending(chances, turn)] if chances.out else [])
    return answer if after.state.fires or after.junk else replace(answer, tone="good")


def _as_the_turn_opens(car: Combatant, fire: Fire, fight: str, edition: Edition) -> Procedure[Combatant]:
    """A new fire meets any fireproofing, and then whatever the crew has done about it."""
    if fire.turns_alight or fire.burn_time == 0:
        car = car.with_state(replace(car.state, fires=(replace(fire, number=1),), fires_lit=1))
    else:
        car = yield from ignite(car, [fire])
    if car.state.fires and fight == "foam":
        car = yield from release_foam(car)
    if car.state.fires and fight == "extinguisher":
        relief = max((item.burn_relief for item in edition.gear.equipment.values()), default=0)
        left = doused(car.state.fires[0], relief)
        car = car.with_fires((left,) if left else ())
        tool = "A full turn's work" if fire.burn_time is None else "An extinguisher"
        did = f"cuts the Burn Time to {counted(left.burn_time or 0, 'turn')}" if left else "puts the fire out"
        yield say(f"{tool} {did}.", "putting-fires-out", "fire", car=car)
    return car


def _burn(car: Combatant, fire: Fire, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """The fire's turn, and then straight on to any blast from the fuel tank."""
    car = yield from tick_fire(car, fire.number, scene, edition)
    if not car.state.tank_turns:
        return car
    return (yield from tick_tank(car.with_state(replace(car.state, tank_turns=1)), scene.dice, edition))


def _ending(chances: FireOdds, first: int) -> Chart:
    rows = [bar(f"Out on turn {turn}", chance, False) for turn, chance in enumerate(chances.out, first)]
    rows.append(bar("Explodes", chances.explodes, True))
    return Chart("odds.rows", "How this fire ends if it is left alone, and the hull holds", rows)


FIRE = Calculator(
    "fire",
    "Fire calculator",
    (
        AnyCar("car", "Car", "hyena"),
        Choice("place", "What is burning", "rear", FACINGS | {ENGINE: "Engine"}),
        Number("turn", "Turn of the fire", 1, 1, LARGEST),
        Number("burn-time", "Burn Time left", 2, 0, LARGEST),
        Rolls(),
        Choice("fight", "Fight it with", "nothing", _FIGHT),
        Text("damage", "Damage each turn", "2d", lambda text, _: DiceSum.parse(text), group="Other kinds of fire"),
        Flag("endless", "Burns until put out", group="Other kinds of fire"),
        *WORN,
    ),
    _solve,
    switches=("fire",),
)
