"""The buttons for all that one car or pedestrian can do. One that a rule forbids can still be overruled."""

from collections.abc import Iterator
from dataclasses import replace

from ballistic.apps.tracker.pieces import group, offer
from ballistic.apps.tracker.ranges import range_bands, span
from ballistic.combat.ability import acceleration_of, top_speed_of
from ballistic.combat.car import Combatant
from ballistic.combat.damage import FLANKS
from ballistic.combat.dropped import is_charge, is_remote, patch_name
from ballistic.combat.orders import Trigger, shots_ready
from ballistic.combat.state import can_reload, capacity_of, is_laid
from ballistic.core.markup import Content, Html
from ballistic.core.numbers import counted, signed
from ballistic.crew.harm import can_treat
from ballistic.driving.speed import fastest_allowed
from ballistic.fight import actions as do
from ballistic.fight.action import attackers, has_turn, past_speed_phase
from ballistic.fight.board import Board, fighting
from ballistic.fight.objects import things
from ballistic.fight.people import JOBS
from ballistic.fight.state import Walker
from ballistic.fight.weapons import partners
from ballistic.widgets.controls import button

_MPH_STEP = 5


def cues(board: Board) -> Content:
    """What is likely to be wanted next: who a blast caught, a counter-attack, or the end of the fight."""
    state = board.state
    near = (
        offer(do.Splash(walker.name, burst=number), walker.name, burst.blast.name)
        for number, burst in enumerate(state.bursts)
        for walker in state.walkers
        if walker.name not in burst.caught and walker.person.state != "dead" and not walker.aloft
    )
    left = [car.name for car in board.cars if fighting(car)]
    if len(left) < min(len(state.cars), 2):
        ending = offer(do.End("".join(left)), "End the fight", f"{left[0]} is the last car fighting" if left else "")
        return group("Who was near the blast?", near), ending
    targets = dict.fromkeys(attack.target for attack in state.attacks if _can_answer(board, attack.target))
    return group("Who was near the blast?", near), [
        button("reply", name, f"Counter-attack with {name}") for name in targets
    ]


def _can_answer(board: Board, name: str) -> bool:
    if walker := board.on_foot(name):
        return walker.person.conscious and any(held.rounds for held in walker.hands)
    return fighting(car := board.car(name)) and car.state.reaction != "evade" and name != board.state.turn


def offers(board: Board, name: str, last: do.Shoot | None) -> Content:
    """Out of its turn, a car is offered less."""
    attacks = (
        "Attack" if has_turn(board, name) else "Counter-attack" if attackers(board, name) else "Attack out of turn"
    )
    if walker := board.on_foot(name):
        hands = walker.person.conscious and _hands(board, name, 0)
        return (
            group(attacks, hands),
            group("On foot", _on_foot(walker, board)),
            group("On the road", _road(board, name)),
        )
    car = board.car(name)
    own = name == board.state.turn
    steering = own and car.driven and not car.wrecked
    kinds = board.edition.maneuvers.kinds.items()
    maneuvers = (offer(do.Steer(name, key), kind.name, enabled=car.speed > kind.over) for key, kind in kinds)
    sliding = bool(car.state.slide_speed or car.state.motion.rolling or not own) and not car.wrecked
    rams = offer(do.Ram(name), "Ram", "" if own else "out of turn"), own and offer(do.HitObject(name), "Hit object")
    if board.state.arena:
        # There, maneuvers, rams and shots come of what is done on the map.
        speeds = steering and group("Speed, mph", _speeds(car, board), style="tight")
        return speeds, group("Use", _weapons(car, board), _road(board, name)), group("Crew", _jobs(car, board))
    return (
        steering and group("Speed, mph", _speeds(car, board), style="tight"),
        steering and group("Maneuver, though its move is over" if car.state.move_over else "Maneuver", maneuvers),
        group(attacks, _weapons(car, board)),
        _repeats(car, last, board) if last and last.weapon.isdecimal() else None,
        group("On the road", not car.wrecked and (offer(do.FaceHazard(name), "Hazard"), rams), _road(board, name)),
        sliding and group("Slides into" if own else "Slides or is pushed into", _knock_ons(name)),
        group("Crew", _jobs(car, board)),
    )


def _knock_ons(name: str) -> Iterator[Html]:
    yield offer(do.Ram(name, knock_on=True), "Someone")
    yield offer(do.HitObject(name, knock_on=True), "An object")
    yield offer(do.FaceHazard(name, knock_on=True), "A hazard")


def _answering(board: Board, name: str) -> str:
    """The target that a counter-attack must have."""
    return "" if has_turn(board, name) else next(iter(attackers(board, name)), "")


def usual_speeds(car: Combatant, board: Board) -> list[int]:
    """A few that it could change to, none of which needs a check."""
    edition = board.edition
    now = car.speed
    gain = acceleration_of(car, board.road, edition).total
    top = top_speed_of(car, board.road, edition).total
    step = _MPH_STEP
    free = edition.speed.braking.bands[0].up_to or 0
    wanted = now - free, now - 2 * step, now - step, now + min(step, gain), now + min(2 * step, gain), now + gain
    return sorted({max(min(speed, fastest_allowed(now, top, edition) if gain else now), 0) for speed in wanted} - {now})


def _speeds(car: Combatant, board: Board) -> Iterator[Html]:
    if past_speed_phase(board):
        return
    for speed in usual_speeds(car, board):
        yield offer(do.SetSpeed(car.name, speed), str(speed), signed(speed - car.speed))
    yield offer(do.SetSpeed(car.name, car.speed), "Other")


def _weapons(car: Combatant, board: Board) -> Iterator[Html]:
    seen = set()
    for number in () if car.wrecked else car.numbers("gun", "rocket", "dispenser"):
        item = car.item(number)
        part = car.state.parts[number]
        if item.kind == "dispenser":
            note = _left(sum(part.rounds), part.fired)
            yield offer(do.Drop(car.name, str(number)), item.name, note, enabled=any(part.rounds))
        elif not board.state.arena and (item.kind == "gun" or item not in seen):
            seen.add(item)
            left = sum(part.rounds) if item.lots else sum(car.item(n) == item for n in car.numbers("rocket"))
            shot = do.Shoot(car.name, str(number), target=_answering(board, car.name))
            note = f"{_position(car, number)}, {_left(left, part.fired)}"
            yield offer(shot, item.name, note, enabled=bool(left) and not (part.jammed or part.waits))
    for seat in car.aboard:
        yield from _hands(board, car.name, seat) if car.person(seat).conscious else ()


def _left(rounds: int, fired: int) -> str:
    return f"{rounds} left, used this round" if fired else f"{rounds} left"


def _repeats(car: Combatant, last: do.Shoot, board: Board) -> Html | None:
    """The cars have moved since, so where the range counts there is a button for each band of it."""
    fired = car.item(number := int(last.weapon))
    alike = (n for n in car.numbers("gun", "rocket") if car.item(n) == fired and (n == number or not fired.lots))
    ready = next((n for n in alike if shots_ready(car, Trigger(n), board.edition) > 0), None)
    if ready is None or car.wrecked or last.target not in (*board.state.names, *things(board)):
        return None
    count = min(last.count, len(partners(car, ready, board.edition, last.toward)))
    again = replace(last, weapon=str(ready), count=count, evade=0, feet=None, others=())
    at = f"{fired.name} at {last.target}'s {last.side}" if last.side else f"{fired.name} at {last.target}"
    bands = [offer(replace(again, feet=band[0]), f"{span(band)} ft") for band in range_bands(again, board)]
    return group(f"Repeat {at}", bands) if bands else offer(again, "Repeat", at)


def _position(car: Combatant, number: int) -> str:
    item = car.item(number)
    if item.mount is not None:
        return car.item(item.mount).part.name.lower()
    return f"{item.facing} side" if item.facing in FLANKS else str(item.facing)


def _hands(board: Board, who: str, seat: int) -> Iterator[Html]:
    edition = board.edition
    hands = board.hands(who, seat)
    for hand, held in enumerate(hands):
        item = edition.gear.items[held.id]
        if held.rounds and hands.index(held) == hand:
            left = _left(held.rounds * hands.count(held) if item.thrown or not item.rof else held.rounds, held.fired)
            if is_laid(item, edition):
                yield offer(do.Lay(who, seat, hand), item.name, left)
            elif not board.state.arena:
                yield offer(do.HandShot(who, hand, by=seat, target=_answering(board, who)), item.name, left)
        other_kinds = any(lot.rounds and lot.modifiers != held.modifiers for lot in held.spare)
        if can_reload(item, edition) and (held.rounds < (capacity_of(item, edition) or 1) or other_kinds):
            spare = sum(lot.rounds for lot in held.spare)
            yield offer(do.Reload(who, seat, hand), "Reload", f"{item.name}, {spare} spare")


def _road(board: Board, name: str) -> Iterator[Html]:
    """Patches that are all alike, as wreckage is, share one button."""
    shown = set()
    for number, thing in enumerate(board.state.laid):
        title = patch_name(thing.patch, board.edition)
        age = f"{counted(thing.patch.turns, 'turn')} old" if thing.patch.turns else "new"
        if (thing.by or title not in shown) and not (is_charge(thing.patch) or board.state.arena):
            shown.add(title)
            yield offer(do.Cross(name, number), title, f"{thing.by}'s, {age}" if thing.by else "")
        if board.side_of(thing.by) == board.side_of(name) and is_remote(thing.patch, board.edition):
            yield offer(do.Detonate(name, number), "Set off", title)


def _fires(board: Board, name: str, seat: int) -> Iterator[Html]:
    """One's own fires, and with an extinguisher, anybody else's."""
    equipped = any(item.burn_relief for item in board.person(name, seat).items(board.edition))
    burning = [(car.name, car.state.fires) for car in board.state.cars]
    for whose, fires in (*burning, *((walker.name, walker.fires) for walker in board.state.walkers)):
        for fire in fires if equipped or whose in (name, board.side_of(name)) else ():
            place = fire.place if whose in (name, fire.place) else f"{whose}'s {fire.place}"
            yield offer(do.Work(name, "extinguish", fire.number, seat, whose), JOBS["extinguish"], place)


def _jobs(car: Combatant, board: Board) -> Iterator[Html]:
    name = car.name
    state = car.state
    if not (awake := [seat for seat in car.aboard if car.person(seat).conscious]):
        return
    fitted = dict(car.accessories())
    tanks = {upgrade.tank for upgrade in car.sheet.plant.upgrades if upgrade.boost}
    if name == board.state.turn and not past_speed_phase(board) and any(car.item(n).id in tanks for n in fitted):
        yield offer(do.Work(name, "boost"), JOBS["boost"])
    equipped = (seat for seat in awake if any(item.burn_relief for item in car.person(seat).items(board.edition)))
    yield from _fires(board, name, next(equipped, awake[-1]))
    for number, part in enumerate(state.parts):
        if part.jammed:
            yield offer(do.Work(name, "clear-jam", number, awake[-1]), JOBS["clear-jam"], car.item(number).name)
        if number in fitted and (ram := fitted[number].ram) and ram.charge and not part.armed:
            yield offer(do.Work(name, "arm-ram", number), JOBS["arm-ram"])
    if car.numbers("engine") and car.driven and not car.wrecked and (state.troubles or state.engine_off):
        yield offer(do.Work(name, "engine"), f"Switch the engine {'on' if state.engine_off else 'off'}")
    for seat in awake if any(part.hand_weapon_arc for part in fitted.values()) else ():
        if seat != state.wheel and state.hands[seat]:
            text = "Sit down" if seat in state.standing else "Stand in the sunroof"
            yield offer(do.Work(name, "sunroof", by=seat), text, car.person(seat).name)
    if not car.driven or (state.wheel and 0 in awake):
        yield offer(do.Work(name, "take-wheel", by=awake[0]), JOBS["take-wheel"])
    for seat in [seat for seat in awake if can_treat(car.person(seat), board.edition)][:1]:
        yield offer(do.FirstAid(name, seat, name), "First aid")
    yield offer(do.GetOut(name, awake[0]), "Get out")
    yield from escapes(board, name)


def escapes(board: Board, name: str) -> Iterator[Html]:
    """What a crew can do at any time, even before what is due."""
    if board.on_foot(name):
        return
    car = board.car(name)
    awake = [seat for seat in car.aboard if car.person(seat).conscious]
    if awake and any(part.cocoon_hp for _, part in car.accessories()):
        yield offer(do.Work(name, "foam"), JOBS["foam"])
    for seat in awake:
        if any(part.glide_per_turn for _, part in car.seat(seat)):
            yield offer(do.GetOut(name, seat, eject=True), "Eject", car.person(seat).name)


def _on_foot(walker: Walker, board: Board) -> Iterator[Html]:
    if not walker.person.conscious:
        return
    if walker.harnessed:
        yield offer(do.Work(walker.name, "unharness"), JOBS["unharness"])
    yield from _fires(board, walker.name, 0)
    yield offer(do.Punch(walker.name), "Punch or kick", enabled=len(board.state.walkers) > 1)
    if can_treat(walker.person, board.edition):
        yield offer(do.FirstAid(walker.name), "First aid")
    if walker.car:
        yield offer(do.GetIn(walker.name), "Get back in")
