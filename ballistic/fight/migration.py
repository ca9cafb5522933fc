"""A fight of format 1, brought up to the present format. `tests/released/` has real ones."""

from collections.abc import Sequence
from typing import Any

from ballistic.core.errors import Forbidden
from ballistic.core.frozen import replace
from ballistic.core.json_files import compact
from ballistic.fight.fight import Fight
from ballistic.fight.pending import Pending
from ballistic.fight.rolls import asking


def migrated(position: Any, steps: Sequence[Any]) -> tuple[Any, list[str]]:
    """The position and the text of each step, from their JSON."""
    names = [car["name"] for car in position["state"].get("cars", [])]
    texts = []
    turn = ""
    for step in steps:
        before = turn
        turn = step["do"].get("turn", turn)
        changes = {"do": _state(step["do"], turn, names), "undo": _state(step["undo"], before, names)}
        texts.append(compact(step | changes))
    state = _state(position["state"], position["state"].get("turn", ""), names)
    position = {**position, "state": state}
    if others := position.get("action", {}).get("others"):
        position["action"] = {**position["action"], "others": [_in_cone(other) for other in others]}
    return position, texts


def _in_cone(other: str) -> dict[str, str]:
    side, _, target = other.partition(":")
    return {"target": target, "side": side}


def with_old_rolls(fight: Fight, old: Pending) -> Fight:
    """The action under way keeps its dice, though rolls now name a crew's car, and a rule may now forbid it."""
    fight = fight.begin(old.action)
    if old.given and isinstance(fight.preview.refusal, Forbidden):
        fight = fight.overrule()
    for given in old.given:
        if not (fight.pending and fight.preview.needs):
            break
        asked = as_it_was = asking(fight.preview.needs)
        for car in fight.board.cars:
            for seat, person in enumerate(car.state.crew):
                as_it_was = as_it_was.replace(car.who(seat), person.name)
        if given.asked not in (asked, as_it_was):
            break
        kept = (*fight.pending.given, replace(given, asked=asked))
        fight = replace(fight, pending=replace(fight.pending, given=kept))
    return fight


def _state(state: dict[str, Any], turn: str, names: list[str]) -> dict[str, Any]:
    """A whole state, or a change to one. `skidded` has become `move-over`, on the car whose turn it is."""
    state = dict(_renewed(state))
    if (skidded := state.pop("skidded", None)) is not None and turn in names:
        cars = state.setdefault("cars", {})
        place = names.index(turn)
        car = cars[place] if isinstance(cars, list) else cars.setdefault(str(place + 1), {})
        car.setdefault("state", {})["move-over"] = skidded
    return state


def _renewed(data: Any) -> Any:
    if isinstance(data, list):
        return [_renewed(row) for row in data]
    if not isinstance(data, dict):
        return data
    data = {key: _renewed(value) for key, value in data.items()}
    # A cage now counts by its own figure, which is on the sheet.
    data.get("motion", {}).pop("roll-cage", None)
    if (other := data.get("books", {}).pop("other", None)) is not None:
        data["books"]["lines"] = [{"label": "Other money", "amount": other}] if other else []
    return data
