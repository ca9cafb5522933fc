"""Whether a state is one that the rules can play on. An override, a saved fight or a new edition may give any."""

from collections.abc import Iterable

from ballistic.combat.car import Combatant, new_state
from ballistic.combat.dropped import load_of
from ballistic.combat.state import ENGINE, CarState, Held
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import check_range
from ballistic.crew.occupant import MAX_SKILL, Occupant
from ballistic.crew.settling import MAX_COUNT, MAX_YEN
from ballistic.fight.board import Board
from ballistic.fight.holdings import holdings
from ballistic.fight.state import Books, State

_LONGEST_LABEL = 80


def check_board(board: Board, since: State | None = None) -> None:
    """Cars that are as they were in `since` are taken to be sound."""
    state, edition = board
    names = state.names
    check_range("cars", len(state.cars), 0, limits.CARS)
    check_range("pedestrians", len(state.walkers), 0, limits.CARS)
    check_range("things on the road", len(state.laid), 0, limits.PARTS)
    check_range("round", state.round, 0, limits.LARGEST)
    _need(all(names) and len(set(names)) == len(names), "every car and pedestrian needs a name of its own")
    _need(sorted(state.order) == (sorted(names) if state.round else []), "the turn order must name everyone once")
    _need(state.turn in (state.order if state.round else [""]), "the turn must be that of someone in the order")
    _need(bool(state.round) or not (state.over or state.due), "the fight has not begun")
    _need(bool(state.cars) or not state.round, "a fight needs a car")
    if state.arena:
        placed = sorted(token.name for token in state.arena.tokens) == sorted(names)
        _need(placed and all(laid.lie for laid in state.laid), "everything in an arena needs a position")
    board.road.sky(edition)
    board.road.ground(edition)
    for laid in state.laid:
        _counts("a mine's damage", [laid.damage], max(load_of(laid.patch, edition)[0].hp - 1, 0))
    check_range("objects", len(state.objects), 0, limits.PARTS + (limits.MAP_OBJECTS if state.arena else 0))
    for thing in state.objects:
        check_range("an object's HP", thing.hp, 1, limits.LARGEST)
    for walker in state.walkers:
        if walker.car:
            check_range("a pedestrian's seat", walker.seat, 0, len(board.entrant(walker.car).state.crew) - 1)
        _check_person(walker.person, walker.hands, edition)
        _counts("a pedestrian's points and timers", [walker.points_spent, walker.choking, walker.stuck, walker.aloft])
    for place, entrant in enumerate(state.cars):
        if not (since and since.cars[place : place + 1] == (entrant,)):
            _check_car(board.car(entrant.name), edition)
            _counts("a wreck's HP", entrant.remains or ())
            _check_books(entrant.books, board)


def _need(true: bool, cause: str) -> None:
    if not true:
        raise InputError(cause)


def _counts(name: str, values: Iterable[int | None], most: int = limits.LARGEST) -> None:
    for value in values:
        check_range(name, value or 0, 0, most)


def _shape(state: CarState) -> object:
    """The facings and the numbers of rows that a design fixes."""
    facings = [list(hp) for hp in (state.armor, state.windows, state.wheelguards)]
    lots = [(len(part.rounds), len(part.can_armor)) for part in state.parts]
    return facings, lots, len(state.crew), len(state.hands), len(state.points_spent), len(state.motion.tires or ())


def _check_car(car: Combatant, edition: Edition) -> None:
    state = car.state
    _need(_shape(state) == _shape(new_state(car.sheet, edition)), f"{car.name}'s damage does not fit its design")
    check_range("hull", state.hull, -limits.LARGEST, limits.LARGEST)
    _counts("speed", [state.start_speed], limits.MPH)
    _counts("armor", [*state.armor.values(), *state.windows.values(), *state.wheelguards.values()])
    _counts("dice", [state.dice_spent], limits.DICE)
    _counts("reflex dice", [state.reflex_dice], limits.DICE // 2)
    _counts("a seat", [state.wheel, *state.gone, *state.standing], len(state.crew) - 1)
    _counts("points and timers", [*state.points_spent, state.foam_hp, state.foam_turns, state.pieces, state.tank_turns])
    for part in state.parts:
        _counts("an item's HP and rounds", [part.hp, part.shell, part.fired, part.waits, *part.rounds, *part.can_armor])
    for person, hands in zip(state.crew, state.hands, strict=True):
        _check_person(person, hands, edition)
    for fire in state.fires:
        _need(fire.place in (ENGINE, *state.armor), f"{car.name} has no {fire.place} to be on fire")
        _counts("a fire's turns", [fire.burn_time, fire.turns_alight])
    for trouble in state.troubles:
        _need(trouble.result in edition.combat.engine.results, f"there is no engine trouble called {trouble.result}")
        _counts("an engine trouble's turns", [trouble.turns, trouble.power_for, trouble.sparks])
    for skid in state.motion.queued:
        _need(skid in edition.crashes.skids, f"there is no skid called {skid}")


def _check_person(person: Occupant, hands: Iterable[Held], edition: Edition) -> None:
    person.items(edition)
    _counts("a skill", person.skills.values(), MAX_SKILL)
    _counts("wounds and stun", [person.max_hp, person.armor_hp, person.wounds, person.stun, person.turns])
    for held in hands:
        _need(held.id in edition.gear.items, f"there is no weapon called {held.id}")
        _counts("rounds", [held.rounds, held.rof, held.fired, *(lot.rounds for lot in held.spare)])


def _check_books(books: Books, board: Board) -> None:
    check_range("cash", books.cash, -MAX_YEN, MAX_YEN)
    check_range("fame", books.fame, -MAX_YEN, MAX_YEN)
    check_range("hull-price", books.hull_price or 0, 0, MAX_YEN)
    check_range("prize", books.prize or 0, 0, MAX_YEN)
    check_range("place", books.place, 0, limits.CARS)
    check_range("career-kills", books.career_kills, 0, MAX_COUNT)
    for key, count in books.events.items():
        board.edition.money.events.pick("event", key)
        check_range("count", count, 0, MAX_COUNT)
    for line in books.lines:
        check_range("amount", line.amount, -MAX_YEN, MAX_YEN)
        if not 0 < len(line.label) <= _LONGEST_LABEL:
            raise InputError(f"a label must have 1 to {_LONGEST_LABEL} characters, not {len(line.label)}", "label")
    for name in dict.fromkeys(job.car for job in books.salvage):
        keys = {thing.key for thing in holdings(board.car(name), board.edition)}
        if unknown := [job.item for job in books.salvage if job.car == name and job.item not in keys]:
            raise InputError(f"{name} has no part {unknown[0]} to salvage", "item")
