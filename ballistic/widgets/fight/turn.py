"""The page for a turn: everyone at a glance, and all that one car or pedestrian can do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ballistic.combat.ability import acceleration_of, dice_left, points_left, top_speed_of
from ballistic.combat.car import Combatant
from ballistic.combat.damage import FLANKS
from ballistic.combat.dropped import load_of, patch_name
from ballistic.combat.orders import Trigger, shots_ready
from ballistic.combat.state import Held
from ballistic.core.edition import Edition
from ballistic.core.names import capitalized, spoken, uncapitalized
from ballistic.core.numbers import counted, decimal, signed
from ballistic.crew.first_aid import can_treat
from ballistic.drawings.markup import Content, Html, tag
from ballistic.driving.distance import travel
from ballistic.fight import actions as do
from ballistic.fight.action import past_speed_phase
from ballistic.fight.board import Board, fighting
from ballistic.fight.firing import partners
from ballistic.fight.people import JOBS, points_on_foot
from ballistic.fight.state import Walker
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button
from ballistic.widgets.fight.parts import group, offer
from ballistic.widgets.fight.ranges import range_bands, span

_MPH_STEP = 5


def turn_status(board: Board) -> Html:
    state = board.state
    if walker := board.on_foot(state.turn):
        points = counted(points_on_foot(walker, board), "action point")
        return status(
            walker.name, f"Round {state.round}. Run {board.edition.characters.on_foot.run} ft. {points} left."
        )
    car = board.car(state.turn)
    inches = decimal(travel(car.state.start_speed, state.scale, board.edition).inches)
    move = "Its move is over" if car.state.move_over else f"Move {inches} in"
    dice = counted(dice_left(car, board.road, board.edition), "die", "dice")
    points = counted(points_left(car, car.state.wheel, board.edition), "action point")
    notes = "".join(f" {capitalized(note)}." for note in troubles(car, board.edition))
    detail = f"Round {state.round}. ", tag("b", move), f". {dice} and {points} left.{notes}"
    return status(f"{car.name}, {car.speed} mph", detail)


def troubles(car: Combatant, edition: Edition) -> list[str]:
    state, motion, results = car.state, car.state.motion, edition.crashes.results
    notes = {
        "junk" if car.junk else "wrecked": car.wrecked,
        "on fire": state.fires,
        f"tank blows in {state.tank_turns}": state.tank_turns is not None,
        "rolling" if motion.rolling else f"on its {uncapitalized(spoken(motion.down))}": motion.rolling
        or not motion.upright,
        "".join(f"{uncapitalized(results[skid].name)} to come" for skid in motion.queued[:1]): motion.queued,
        f"{signed(state.skid_to_hit)} to hit": state.skid_to_hit,
        counted(motion.blowouts, "tire") + " lost": motion.blowouts,
        "no driver" if state.wheel in state.gone else f"driver {car.driver.state}": not car.driven
        or car.driver.stunned,
        "in foam": state.foam_hp,
        "no power": not car.wrecked and (state.stalled or not car.numbers("motor", "engine")),
    }
    engine = [uncapitalized(edition.combat.engine.results[trouble.result].name) for trouble in state.troubles]
    return [note for note, true in notes.items() if true] + engine


def roster(board: Board, looking: str) -> Html:
    state, cards = board.state, []
    for name in state.order or state.names:
        if walker := board.on_foot(name):
            notes = [walker.person.state] * (walker.person.state != "fine") + ["on fire"] * bool(walker.fires)
            figures, health = f"On foot, {decimal(walker.person.hp)} HP", (walker.person.hp, walker.person.max_hp)
        else:
            notes = troubles(car := board.car(name), board.edition)
            figures, health = f"{car.speed} mph · {decimal(car.state.hull)} HP", (car.state.hull, car.sheet.hp)
        style = "now" * (name == state.turn and not state.over) + ".looking" * (name == looking)
        cards.append(_card(name, figures, ", ".join(notes), health, style))
    return tag("div.roster", cards, role="group", aria_label="Turn order")


@lru_cache(maxsize=64)
def _card(name: str, figures: str, notes: str, health: tuple[int, int], style: str) -> Html:
    share = min(max(100 * health[0] // max(health[1], 1), 0), 100)
    lines = tag("b", name), " ", tag("small", figures), " ", bool(notes) and tag("small.trouble", notes)
    return button("look", name, lines, tag("span.health", style=f"width:{share}%"), style=style)


def cues(board: Board, attacked: str) -> Html | None:
    """What is likely to be wanted next: a reply from the car just attacked, or the end of the fight."""
    left = [entrant.name for entrant in board.state.cars if fighting(board.car(entrant.name))]
    if len(left) < min(len(board.state.cars), 2):
        return offer(do.End("".join(left)), "End the fight", f"{left[0]} is the last car fighting" if left else "")
    if attacked in left and attacked != board.state.turn and board.car(attacked).state.reaction != "evade":
        return button("reply", attacked, f"Counter-attack with {attacked}")
    return None


def offers(board: Board, name: str, last: do.Shoot | None) -> Content:
    """Out of its turn, a car is offered only what can happen to it then."""
    if walker := board.on_foot(name):
        return group("On foot", _on_foot(walker, board)), group("On the road", _road(board, name))
    car, own = board.car(name), name == board.state.turn
    steering = own and car.driven and not car.wrecked
    kinds = board.edition.maneuvers.kinds.items()
    maneuvers = (offer(do.Steer(name, key), kind.name, enabled=car.speed > kind.over) for key, kind in kinds)
    meeting = offer(do.FaceHazard(name), "Hazard"), offer(do.Ram(name), "Ram"), offer(do.HitObject(name), "Hit object")
    return (
        steering and group("Speed, mph", _speeds(car, board), style="tight"),
        steering and group("Maneuver", maneuvers),
        group("Attack" if own else "Counter-attack", _weapons(car, board.edition)),
        _repeats(car, last, board) if last else None,
        group("On the road", not car.wrecked and meeting, _road(board, name)),
        group("Crew", _jobs(car, board)),
    )


def _speeds(car: Combatant, board: Board) -> Iterator[Html]:
    if past_speed_phase(board):
        return
    edition, now = board.edition, car.speed
    gain, top = acceleration_of(car, board.road, edition).total, top_speed_of(car, board.road, edition).total
    step, free = _MPH_STEP, edition.speed.braking.bands[0].up_to or 0
    wanted = now - free, now - 2 * step, now - step, now + min(step, gain), now + min(2 * step, gain), now + gain
    for speed in sorted({max(min(speed, max(top, now)), 0) for speed in wanted} - {now}):
        yield offer(do.SetSpeed(car.name, speed), str(speed), signed(speed - now))
    yield offer(do.SetSpeed(car.name, now), "Other")


def _weapons(car: Combatant, edition: Edition) -> Iterator[Html]:
    seen = set()
    for number in () if car.wrecked else car.numbers("gun", "rocket", "dispenser"):
        item, part = car.item(number), car.state.parts[number]
        if item.kind == "dispenser":
            ready = any(part.rounds) and not part.fired
            yield offer(do.Drop(car.name, str(number)), item.name, f"{sum(part.rounds)} left", enabled=ready)
        elif item.kind == "gun" or item not in seen:
            seen.add(item)
            left = sum(part.rounds) if item.lots else sum(car.item(n) == item for n in car.numbers("rocket"))
            ready = shots_ready(car, Trigger(number), edition) > 0
            note = f"{_position(car, number)}, {left} left"
            yield offer(do.Shoot(car.name, str(number)), item.name, note, enabled=ready)
    for seat in car.aboard:
        yield from _hands(car.name, seat, car.state.hands[seat], edition)


def _repeats(car: Combatant, last: do.Shoot, board: Board) -> Html | None:
    """The cars have moved since, so where the range counts there is a button for each band of it."""
    fired = car.item(number := int(last.weapon))
    alike = (n for n in car.numbers("gun", "rocket") if car.item(n) == fired and (n == number or not fired.lots))
    ready = next((n for n in alike if shots_ready(car, Trigger(n), board.edition) > 0), None)
    if ready is None or car.wrecked:
        return None
    count = min(last.count, len(partners(car, ready, board.edition)))
    again = replace(last, weapon=str(ready), count=count, evade=0, feet=None, others=())
    at = f"{fired.name} at {last.target}" + f"'s {last.side}" * bool(last.side)
    bands = [offer(replace(again, feet=band[0]), f"{span(band)} ft") for band in range_bands(again, board)]
    return group(f"Repeat {at}", bands) if bands else offer(again, "Repeat", at)


def _position(car: Combatant, number: int) -> str:
    item = car.item(number)
    if item.mount is not None:
        return car.item(item.mount).part.name.lower()
    return f"{item.facing} side" if item.facing in FLANKS else str(item.facing)


def _hands(who: str, seat: int, hands: tuple[Held, ...], edition: Edition) -> Iterator[Html]:
    for hand, held in enumerate(hands):
        item = edition.gear.items[held.id]
        if held.rounds:
            yield offer(do.HandShot(who, hand, by=seat), item.name, f"{held.rounds} left")
        if held.rounds < item.capacity and not item.disposable:
            yield offer(do.Reload(who, seat, hand), "Reload", item.name)


def _road(board: Board, name: str) -> Iterator[Html]:
    for number, thing in enumerate(board.state.laid):
        title = patch_name(thing.patch, board.edition)
        age = f"{counted(thing.patch.turns, 'turn')} old" if thing.patch.turns else "new"
        yield offer(do.Cross(name, number), title, f"{thing.by}'s, {age}" if thing.by else age)
        if thing.by == name and any(added.remote for added in load_of(thing.patch, board.edition)[1]):
            yield offer(do.Detonate(name, number), "Set off", title)


def _jobs(car: Combatant, board: Board) -> Iterator[Html]:
    name, state = car.name, car.state
    if not (awake := [seat for seat in car.aboard if car.person(seat).conscious]):
        return
    fitted, tanks = dict(car.accessories()), {upgrade.tank for upgrade in car.sheet.plant.upgrades if upgrade.boost}
    if name == board.state.turn and not past_speed_phase(board) and any(car.item(n).id in tanks for n in fitted):
        yield offer(do.Work(name, "boost"), JOBS["boost"])
    for fire in state.fires:
        yield offer(do.Work(name, "extinguish", fire.number, awake[-1]), JOBS["extinguish"], fire.place)
    if any(part.cocoon_hp for part in fitted.values()):
        yield offer(do.Work(name, "foam"), JOBS["foam"])
    for number, part in enumerate(state.parts):
        if part.jammed:
            yield offer(do.Work(name, "clear-jam", number, awake[-1]), JOBS["clear-jam"], car.item(number).name)
        if number in fitted and (ram := fitted[number].ram) and ram.charge and not part.armed:
            yield offer(do.Work(name, "arm-ram", number), JOBS["arm-ram"])
    if not car.driven:
        yield offer(do.Work(name, "take-wheel", by=awake[0]), JOBS["take-wheel"])
    for seat in [seat for seat in awake if can_treat(car.person(seat), board.edition)][:1]:
        yield offer(do.FirstAid(name, seat, name), "First aid")
    yield offer(do.GetOut(name, awake[0]), "Get out")
    if any(part.glide_per_turn for part in fitted.values()):
        yield offer(do.GetOut(name, awake[0], eject=True), "Eject")


def _on_foot(walker: Walker, board: Board) -> Iterator[Html]:
    if not walker.person.conscious:
        return
    yield from _hands(walker.name, 0, walker.hands, board.edition)
    yield offer(do.Punch(walker.name), "Punch or kick", enabled=len(board.state.walkers) > 1)
    if can_treat(walker.person, board.edition):
        yield offer(do.FirstAid(walker.name), "First aid")
    if walker.car:
        yield offer(do.GetIn(walker.name), "Get back in")
