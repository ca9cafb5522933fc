"""Moving cars between the garage and files. The YAML library is imported only when a file is wanted."""

import json
import re
from collections.abc import Callable

from ballistic.apps.builder.history import history_key
from ballistic.core.errors import InputError
from ballistic.core.json_files import json_or_none
from ballistic.core.names import slug
from ballistic.core.numbers import counted
from ballistic.garage.car import SWITCHES
from ballistic.garage.reading import carried_rules, read_budgets, read_cars
from ballistic.widgets.events import Upload
from ballistic.widgets.host import Change
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import Design, Garage, key_of, new_id, read_garage, save_text, saved_ids, saved_name

_NAME_LETTERS = 60
_RESTORE = "Restore it on the page Your saves."


def car_file(design: Design, reader: ReaderState) -> dict[str, str]:
    from ballistic.garage.files import car_yaml

    name = re.sub(r"\W+", "-", slug(design.name))[:_NAME_LETTERS].strip("-") or "car"
    return {"download": f"{name}.yaml", "text": car_yaml(design.car, reader.edition, reader.rules)}


def garage_file(garage: Garage, reader: ReaderState) -> dict[str, str]:
    """A garage too large for a garage file goes as a backup of the cars alone."""
    from ballistic.garage.files import garage_yaml

    if not garage.designs:
        raise InputError("Your garage is empty.")
    designs = garage.designs.values()
    try:
        text = garage_yaml(
            [design.car for design in designs],
            reader.edition,
            reader.rules,
            budgets=[design.budget for design in designs],
        )
    except InputError:
        from ballistic.apps.saves.backup import backup_file

        saves = {key_of(car_id): reader.host.load(key_of(car_id)) or "" for car_id in garage.unreadable}
        saves |= {key_of(car_id): save_text(design, reader.edition) for car_id, design in garage.designs.items()}
        backup = backup_file(saves, "garage")
        reader.notice = f"A garage this large downloads as a backup. {_RESTORE}"
        return backup
    if garage.unreadable:
        left_out = counted(len(garage.unreadable), "save")
        reader.notice = f"That file leaves out {left_out} that cannot be opened here. Download each from the list."
    return {"download": "garage.yaml", "text": text}


def raw_file(car_id: str, reader: ReaderState) -> dict[str, str]:
    """A save that cannot be read: as a car file, to upload elsewhere, if there is one in it, or else as it is."""
    text = (reader.host.load(key_of(car_id)) if car_id in saved_ids(reader.host) else None) or ""
    match json_or_none(text):
        case {"format": 1, "car": dict(car)}:
            text = json.dumps(car, ensure_ascii=False)
    return {"download": f"{car_id}.json", "text": text}


def cars_in(upload: Upload, reader: ReaderState) -> list[tuple[str, Design]]:
    """Each car in an upload, with its id if the garage has that very car already, and otherwise with none.

    Any house rules that the file carries are borrowed, as a link's are.
    """
    from ballistic.apps.saves.backup import is_backup
    from ballistic.core.reader import read_yaml

    if is_backup(upload.contents):
        raise InputError(f"{upload.file_name} is a backup. {_RESTORE}")
    node = read_yaml(upload.contents, upload.file_name)
    rules = carried_rules(node, reader.published, reader.host.absent)
    if rules:
        # Only the switches that a car depends on come with it, so the rest stay as the reader has them.
        others = [name for name in reader.own.switches if name in reader.published.rulings and name not in SWITCHES]
        rules = rules._replace(switches={name: reader.own.switches[name] for name in others} | {**rules.switches})
    if not (cars := read_cars(node, reader.edition_under(rules) if rules else reader.edition)):
        raise InputError(f"{node.file} has no cars in it")
    if rules:
        reader.borrow(rules, lender="car")
    known = {}
    for car_id, design in read_garage(reader.host, reader.edition).designs.items():
        # A file that gives no budget matches any.
        known[design] = known[Design(design.car)] = car_id, design
    designs = [Design(car, budget) for car, budget in zip(cars, read_budgets(node, len(cars)), strict=True)]
    return [known.get(design, ("", design)) for design in dict.fromkeys(designs)]


def add_all(designs: list[Design], reader: ReaderState) -> None:
    """All are saved or none is, and the page is drawn once."""

    def done(problem: str) -> None:
        if problem:
            reader.notice = f"The file's cars were not saved: {problem}."
        reader.redraw()

    reader.host.save_all(
        [Change(key_of(new_id()), save_text(design, reader.edition), None) for design in designs], done
    )


def delete(car_id: str, reader: ReaderState, done: Callable[[], None]) -> None:
    """The car goes to the bin, and its undo with it."""
    from ballistic.widgets.bin import discard

    if car_id in saved_ids(reader.host):
        label = f"Deleted “{saved_name(car_id, reader.host)}”"
        discard(reader, (key_of(car_id), history_key(car_id)), label, done=done)
    else:
        done()
