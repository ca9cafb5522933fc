"""A damage sheet: the car's drawing with what is left of each facing, then its tires, items and crew."""

from collections.abc import Iterator

from ballistic.apps.tracker.pieces import group, offer
from ballistic.apps.tracker.turn import troubles
from ballistic.calculators.garage.car_plan import car_plan
from ballistic.combat.ability import dice_left, points_left
from ballistic.combat.car import Combatant
from ballistic.combat.damage import facing_cover
from ballistic.combat.state import Fire
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import counted, decimal
from ballistic.crew.occupant import Occupant
from ballistic.driving.motion import TIRES
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.ending import starter_of
from ballistic.widgets.answers import status

_SIDE_LINES = 4


def sheet_status(board: Board, name: str) -> Html:
    if walker := board.on_foot(name):
        return status(name, f"On foot: {_health(walker.person)}.")
    car = board.car(name)
    dice = counted(dice_left(car, board.road, board.edition), "die", "dice")
    notes = [f"Hull {decimal(car.state.hull)} of {car.sheet.hp}", f"{dice} left", *troubles(car, board.edition)]
    return status(f"{name}, {car.speed} mph", f"{', '.join(notes)}. Tap a side or a part to damage it.")


def plan(car: Combatant, edition: Edition, tap: str | None = "side") -> Html:
    texts = {side: _side(car, side, hp)[:_SIDE_LINES] for side, hp in car.state.armor.items()}
    figures = car.state.hull, car.state.motion.tires or ()
    return tag("figure", car_plan(car.sheet, edition, tap=tap, texts=texts, left=figures), data_key="plan")


def _side(car: Combatant, side: str, hp: int) -> list[str]:
    full = car.sheet.facings[side].hp
    lines = [f"{hp} of {full}" if full or hp else "No armor"]
    if hp:
        lines.append(f"DV {facing_cover(car, side).dv}")
    guards = ("Glass", car.state.windows), ("Guards", car.state.wheelguards)
    lines += [f"{word} {held[side]}" for word, held in guards if side in held]
    if any(fire.place == side for fire in car.state.fires):
        lines.append("On fire")
    return lines


def details(board: Board, name: str) -> Content:
    override = group(
        "Referee",
        offer(do.Override(name, "", None), "Override a number"),
        not (board.on_foot(name) or starter_of(board, name)) and offer(do.SetCareer(name), "Opening figures"),
    )
    if walker := board.on_foot(name):
        return group("Health", offer(do.Wound(name), name, _health(walker.person))), override
    car = board.car(name)
    tires = zip(TIRES, car.state.motion.tires or (), strict=True)
    crew = (
        offer(
            do.Wound(name, seat),
            person.name,
            f"{_health(person)}, {counted(points_left(car, seat, board.edition), 'point')}",
        )
        for seat, person in enumerate(car.state.crew)
        if seat in car.aboard
    )
    fires = (
        offer(
            do.Override(name, f"fires.{row}.burn-time", "" if fire.burn_time is None else str(fire.burn_time)),
            fire.place.title(),
            _burning(fire),
        )
        for row, fire in enumerate(car.state.fires, 1)
    )
    rows = [(board.edition.combat.engine.results[it.result], it.turns) for it in car.state.troubles]
    engine = (
        tag("p", tag("b", f"{row.name}{f', turn {turns}' if turns else ''}. "), row.summary) for row, turns in rows
    )
    return (
        group("Fires", fires, style="halves"),
        group("Engine", engine, style="whole"),
        group("Aboard", crew, style="halves"),
        group("Parts", _parts(car), style="halves"),
        group(
            "Tires", (offer(do.Damage(name, tire), tire.capitalize(), f"{hp} HP") for tire, hp in tires), style="halves"
        ),
        override,
    )


def _burning(fire: Fire) -> str:
    lasts = "until put out" if fire.burn_time is None else f"Burn Time {fire.burn_time}"
    return f"{fire.damage}, {lasts}, {counted(fire.turns_alight, 'turn')} alight"


def _health(person: Occupant) -> str:
    notes = {
        f"{decimal(person.hp)} of {person.max_hp} HP": True,
        f"armor {person.armor_hp}": person.armor_hp,
        f"stun {person.stun}": person.stun,
        person.state + (f" for {person.turns}" if person.turns else ""): person.state != "fine",
    }
    return ", ".join(note for note, true in notes.items() if true)


def _parts(car: Combatant) -> Iterator[Html]:
    for number, (item, part) in enumerate(zip(car.sheet.items, car.state.parts, strict=True)):
        notes = {
            f"{part.hp} of {item.hp} HP": True,
            f"armor {part.shell}": item.armor,
            f"{sum(part.rounds)} left": item.lots,
            "jammed": part.jammed,
            "changing drums": part.waits,
            "armed": part.armed,
        }
        note = ", ".join(note for note, true in notes.items() if true)
        gone = "used" if part.spent else "destroyed"
        yield offer(
            do.Damage(car.name, str(number)), item.name, note if car.live(number) else gone, enabled=car.live(number)
        )
