"""Moving cars between the garage and files. The YAML library is imported only when a file is wanted."""

import json
import re
from collections.abc import Callable
from contextlib import suppress

from ballistic.apps.builder.history import history_key
from ballistic.core.errors import InputError
from ballistic.core.names import slug
from ballistic.core.numbers import counted
from ballistic.widgets.events import Upload
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import Design, Garage, key_of, new_id, read_garage, save_text, saved_ids

_NAME_LETTERS = 60


def car_file(design: Design, reader: ReaderState) -> dict[str, str]:
    from ballistic.garage.files import car_yaml

    name = re.sub(r"\W+", "-", slug(design.name))[:_NAME_LETTERS].strip("-") or "car"
    return {"download": f"{name}.yaml", "text": car_yaml(design.car, reader.edition)}


def garage_file(garage: Garage, reader: ReaderState) -> dict[str, str]:
    from ballistic.garage.files import garage_yaml

    if not garage.designs:
        raise InputError("Your garage is empty.")
    text = garage_yaml((design.car for design in garage.designs.values()), reader.edition)
    if garage.unreadable:
        left_out = counted(len(garage.unreadable), "save")
        reader.notice = f"That file leaves out {left_out} that cannot be opened here. Download each from the list."
    return {"download": "garage.yaml", "text": text}


def raw_file(car_id: str, reader: ReaderState) -> dict[str, str]:
    """A save that cannot be read: as a car file, to upload elsewhere, if there is one in it, or else as it is."""
    text = (reader.host.load(key_of(car_id)) if car_id in saved_ids(reader.host) else None) or ""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"format": 1, "car": dict(car)}:
                text = json.dumps(car, ensure_ascii=False)
    return {"download": f"{car_id}.json", "text": text}


def cars_in(upload: Upload, reader: ReaderState) -> list[tuple[str, Design]]:
    """Each car in an upload, with its id if the garage has that very car already, and otherwise with none."""
    from ballistic.garage.files import parse_cars

    if not (cars := parse_cars(upload.contents, upload.file_name, reader.edition)):
        raise InputError(f"{upload.file_name} has no cars in it")
    known = {
        design.car: (car_id, design) for car_id, design in read_garage(reader.host, reader.edition).designs.items()
    }
    return [known.get(car, ("", Design(car))) for car in dict.fromkeys(cars)]


def add(design: Design, reader: ReaderState) -> None:
    def done(problem: str) -> None:
        if problem:
            reader.notice = f"“{design.name}” was not saved: {problem}."
        reader.redraw()

    reader.host.save(key_of(new_id()), save_text(design, reader.edition), None, done)


def delete(car_id: str, reader: ReaderState, done: Callable[[], None]) -> None:
    """The car goes to the bin, and its undo with it."""
    from ballistic.widgets.bin import discard

    design = read_garage(reader.host, reader.edition).designs.get(car_id)
    name = f"“{design.name}”" if design else "a car that could not be opened"
    if car_id in saved_ids(reader.host):
        discard(reader, (key_of(car_id), history_key(car_id)), f"Deleted {name}", done=done)
    else:
        done()
