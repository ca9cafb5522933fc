"""A fight as a JSON file. docs/fights.md has the format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import FileError, InputError
from ballistic.core.frozen import replace
from ballistic.core.json_files import checksum, compact, content_checksum, decoded, in_order
from ballistic.core.nodes import Node, node_of
from ballistic.core.numbers import check_range
from ballistic.core.plain import plain
from ballistic.core.rulebook import edition_of, packaged_rulebook
from ballistic.core.structure import structure
from ballistic.core.tables.parts import FACINGS
from ballistic.fight.actions import action_data, read_action
from ballistic.fight.editions import edition_text, read_edition
from ballistic.fight.fight import Fight
from ballistic.fight.migration import migrated, with_old_rolls
from ballistic.fight.pending import Pending
from ballistic.fight.rolls import Given
from ballistic.fight.state import State
from ballistic.fight.validation import check_board

FORMAT = 2
_KIND = "ballistic-fight"
# A step's text is searched for these keys, in this order, without being decoded.
_STEP_OPENING = {"action": {"action": ""}, "overruled": False, "title": ""}


@dataclass(frozen=True)
class _Position:
    state: State
    done: int
    action: Node | None = None
    given: tuple[Given, ...] = ()
    overruled: bool = False


def position_text(fight: Fight) -> str:
    """Where the fight stands: its state, how many steps are done, and any action under way."""
    rest = compact(plain(replace(fight.state, cars=())))
    state = f'{rest[:-1]},"cars":[{",".join(car.text for car in fight.state.cars)}]}}'
    pending: dict[str, object] = {}
    if fight.pending:
        pending = {**plain(fight.pending), "action": action_data(fight.pending.action)}
    return f'{{"state":{state},{compact({"done": fight.done, **pending})[1:]}'


def fight_json(fight: Fight) -> str:
    """The text of its file, which `read_fight` opens."""
    editions = ",\n".join(map(edition_text, fight.editions))
    steps = ",\n".join(fight.steps)
    body = f'{{\n"position":{position_text(fight)},\n"steps":[\n{steps}],\n"editions":[\n{editions}]}}'
    head = compact({"kind": _KIND, "format": FORMAT, "checksum": content_checksum(json.loads(body))})
    return f'{head[:-1]},"fight":{body}}}\n'


def read_fight(source: str | bytes, file: str = "fight", known: Sequence[Edition] = ()) -> Fight:
    """Any damage raises `FileError`. An edition that is already `known` is used as it is, which is quicker."""
    here = Node(None, file)
    if len(source) > limits.FIGHT_BYTES:
        here.refuse("", f"larger than the limit of {limits.FIGHT_BYTES // 2**20} MB")
    match data := decoded(source, file):
        case {"kind": "ballistic-fight", "format": int(version)} if version > FORMAT:
            here.refuse("format", "it was saved by a newer edition of this book; open it there")
        case {"kind": "ballistic-fight", "format": int(version), "checksum": str(given), "fight": dict(body)}:
            reordered = list(body) != ["position", "steps", "editions"]
            # Format 1's checksum is of the keys in their own order, so it says nothing once they are sorted.
            unchecked = version == 1 and list(body) == sorted(body)
            if not unchecked and given != content_checksum(body) and given != checksum(compact(body)):
                here.refuse("checksum", "it has been damaged or edited since it was saved")
        case _:
            here.refuse("", "it is damaged" if isinstance(data, dict) and "fight" in data else "not a fight file")
    match body:
        case {"position": position, "steps": list(steps), "editions": list(editions)}:
            if len(steps) > limits.STEPS:
                here.refuse("steps", f"more than the limit of {limits.STEPS:,}")
            if len(editions) > limits.EDITIONS:
                here.refuse("editions", f"more than the limit of {limits.EDITIONS}")
            if reordered:
                position, steps = json.loads(compact([position, steps]), object_hook=_facings_in_order)
                steps = [in_order(step, _STEP_OPENING) for step in steps]
                book = json.loads(edition_text(known[0] if known else edition_of(packaged_rulebook())))
                editions = [in_order(saved, book) for saved in editions]
            texts = [*map(compact, steps)], [*map(compact, editions)]
        case _:
            here.refuse("fight", "needs a position, steps and editions")
    return assembled(position, *texts, file, known, version)


def _facings_in_order(values: dict[str, Any]) -> dict[str, Any]:
    return {name: values[name] for name in FACINGS if name in values} if values.keys() <= set(FACINGS) else values


def assembled(
    position: Any, steps: Sequence[str], editions: Sequence[str], file: str, known: Sequence[Edition], version: int
) -> Fight:
    """A fight from its position, and the JSON of its steps and editions."""
    here = Node(None, file)
    ready = {edition_text(edition): edition for edition in known}
    try:
        check_range("steps", len(steps), 0, limits.STEPS)
        if version < FORMAT:
            position, steps = migrated(position, [decoded(step, file) for step in steps])
        at = structure(node_of(position, file), _Position, "position")
        check_range("done", at.done, 0, len(steps))
        rules = tuple(ready.get(text) or read_edition(node_of(decoded(text, file), file), known) for text in editions)
        pending = Pending(read_action(at.action), at.given, at.overruled) if at.action else None
        fight = Fight(rules, at.state, tuple(steps), at.done, pending)
        check_board(fight.board)
        if pending and version < FORMAT:
            fight = with_old_rolls(fight, pending)
        if fight.pending:
            fight.preview  # noqa: B018
    except InputError as error:
        here.refuse("", str(error))
    except FileError as error:
        raise FileError(fault._replace(file=file) for fault in error.faults[:5]) from None
    except (LookupError, ArithmeticError, AssertionError, AttributeError, ValueError, TypeError):
        # Each table is checked alone, so a file's tables may still disagree with one another.
        here.refuse("editions", "its rules do not fit together")
    return fight
