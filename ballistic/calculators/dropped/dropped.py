"""The dropped weapon calculator: a car drives at a load, as it would in a fight."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ballistic.calculators.common.handling import odds_answer, verdict, with_result
from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.common.playing import play
from ballistic.calculators.common.road import DICE, SURFACE, surface_of
from ballistic.calculators.common.vehicles import DESCRIBE, Values, body_inputs, drive_input, handling_inputs, vehicle
from ballistic.calculators.dropped.drawings import on_the_road
from ballistic.calculators.fire.wording import effect_of
from ballistic.calculators.kit import Answer, AnyCar, Calculator, Chart, Choice, Flag, Number, Rolls, Texts, bar
from ballistic.combat import dropped
from ballistic.combat.ability import dice_left
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Scene, say
from ballistic.combat.dropped import Patch
from ballistic.core.dice import RealDice, Roll
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import counted
from ballistic.core.tables.equipment import attack_with
from ballistic.core.tables.parts import SIDES
from ballistic.driving.conditions import Conditions
from ballistic.driving.motion import TIRES

_WHICH = (
    "The front-left tire takes",
    "Both front tires take",
    "Both front tires and the rear-left take",
    "All tires take",
)


def patches(edition: Edition) -> dict[str, Patch]:
    """Every load, alone and with each thing that can be added to it."""
    parts = edition.catalogue
    found = {}
    for key in parts.loads:
        found[key] = Patch(key)
        found |= {f"{key}-{to}": Patch(key, (to,)) for to, added in parts.load_modifiers.items() if key in added.fits}
    return found


def tires_hit(damage: Sequence[int]) -> str:
    """Both front tires take 3."""
    if len(set(damage)) > 1:
        return ", ".join(f"{tire} takes {hit}" for tire, hit in zip(TIRES, damage, strict=False)).capitalize()
    return f"{_WHICH[min(len(damage), len(TIRES)) - 1]} {damage[0]}" if damage else "No tire is hit"


def _solve(edition: Edition, load: str, roll: RealDice, **given: Any) -> Answer:
    patch = patches(edition)[load]
    part = dropped.load_of(patch, edition)[0]
    road = surface_of(given)
    car = _car(given, road, edition)
    played = play(partial(_meet, car, patch, given, edition), roll, road, given["dice"])
    width, length = dropped.footprint(patch, edition)
    size = {"width": width, "length": length, "difficulty": None}
    answer = Answer("", "", size, list(played.working()), "bad", partial(on_the_road, patch, given["feet"], edition))
    notes = []
    rolls = roll.rolls
    if not (given["no_check"] or dropped.is_gas(part)):
        if not played.checks:
            return replace(answer, headline="No check needed", detail=played.reports[-1].step.text, tone="good")
        _, check, attempt, result = played.checks[0]
        odds = odds_answer(check, attempt, f"{dropped.patch_name(patch, edition)}, at {car.speed} mph.", edition)
        odds = replace(odds, facts={**size, **odds.facts}, picture=answer.picture)
        if not result:
            return odds
        answer = replace(with_result(odds, result), working=answer.working)
        if result.passed:
            return replace(answer, headline=f"{car.name} gets by.", detail=verdict(result))
        notes = [verdict(result)]
        rolls = rolls[1:] if result.dice_spent else rolls

    facts = {**answer.facts, "outcome": " ".join(played.sentences(car))}
    for key, value, note in _effects(patch, rolls, played.now(car), edition):
        facts[key] = value
        notes.append(note)
    meets = f"{car.name} {'drives through' if dropped.is_gas(part) else 'hits'} the {dropped.load_name(part)}."
    headline, detail = played.told([car], edition, meets, *notes)
    if len(part.tire_damage) > 1:
        odds_of = dropped.spike_odds(part).items()
        rows = [bar(" + ".join(map(str, hits)), chance, hits == facts.get("tire_damage")) for hits, chance in odds_of]
        answer = replace(answer, charts=[Chart("odds.rows", "Damage to each tire hit, front tires first", rows)])
    return replace(answer, headline=headline, detail=detail, facts=facts)


def _car(given: Values, road: Conditions, edition: Edition) -> Combatant:
    """A described car has an engine to foul. Unless its handling is given, it has the dice that it is to spend."""
    car = vehicle(given, edition, gasoline=True)
    if given["car"] or given["rating"]:
        return car
    while dice_left(car, road, edition) < given["dice"]:
        car = car.with_state(replace(car.state, reflex_dice=car.state.reflex_dice + 1))
    return car


def _meet(car: Combatant, patch: Patch, given: Values, edition: Edition, scene: Scene) -> Procedure[Combatant]:
    if given["no_check"]:
        car = yield from dropped.run_into(car, patch, scene, edition, facing=given["side"])
    else:
        car, _ = yield from dropped.cross(car, patch, given["feet"], scene, edition, facing=given["side"])
    if not given["car"] and (turns := dropped.choking_turns(patch, scene.dice, edition)):
        yield say(_choking(turns), "smoke")
    return car


def _choking(turns: int) -> str:
    return f"A pedestrian cannot attack inside it, or for {counted(turns, 'turn')} after leaving."


def _effects(patch: Patch, rolls: list[Roll], car: Combatant, edition: Edition) -> Iterator[tuple[str, object, str]]:
    """The key, the figure and any words for what the load itself did. Its own roll is the first sum since the check."""
    load, added = dropped.load_of(patch, edition)
    totals = [roll.value for roll in rolls if roll.request.each_needs is None]
    if load.tire_damage and (totals or len(load.tire_damage) == 1):
        hits = dropped.tire_damage(load, totals[0] if totals else 1)
        yield "tire_damage", hits, f"{tires_hit(hits)}."
    if load.crash_tables and totals:
        yield "crash_table", load.crash_tables[totals[0] - 1], ""
    if load.attack and totals:
        yield "damage", max(totals[0] + attack_with(load.attack, added).damage.plus, 0), ""
    if (smoke := dropped.smoke_of(patch, edition)) != "none":
        blinds = "sight and infrared" if smoke == "infrared" else "sight"
        yield "smoke", smoke, f"The smoke blocks {blinds} for {counted(load.smoke_turns, 'turn')}."
    if any(modifier.engine_roll for modifier in added):
        row = next((edition.combat.engine.results[trouble.result] for trouble in car.state.troubles), None)
        yield "engine", row.result if row else None, f"{row.name}: {effect_of(row)}" if row else ""
    for lingers in (modifier.lingers for modifier in added if modifier.lingers):
        if roll := next((roll for roll in rolls[-1:] if roll.request.dice == lingers.dice), None):
            yield "choking_turns", roll.value + lingers.plus, _choking(roll.value + lingers.plus)


def _described(texts: Texts) -> bool:
    return not texts["car"].strip()


_CAR = "The car"

DROPPED = Calculator(
    "dropped",
    "Dropped weapon calculator",
    (
        Choice(
            "load", "Load", "spikes", lambda e: {key: dropped.patch_name(patch, e) for key, patch in patches(e).items()}
        ),
        AnyCar("car", "Car", blank=DESCRIBE),
        Number("feet", "Distance when it was dropped", 25, 0, LARGEST, unit="ft", step=5, slider=60),
        speed_input(60),
        DICE,
        drive_input("", "Driver's", _described),
        Rolls(),
        Flag("no-check", "Skip the check"),
        *SURFACE,
        *body_inputs("", "Car's", _described, _CAR),
        *handling_inputs("", "Car's", _described, lambda texts: True, _CAR),
        Choice("side", "Side nearest a proximity mine", "front", {side: side.title() for side in SIDES}, group=_CAR),
    ),
    _solve,
    switches=("bands", "blowout", "pen-vs-deflect"),
)
