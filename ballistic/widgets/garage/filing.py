"""Moving cars between the garage and files. The YAML library is imported only when a file is wanted."""

import json
import re
from contextlib import suppress

from ballistic.core.errors import InputError
from ballistic.core.names import slug
from ballistic.core.numbers import counted
from ballistic.widgets import controls
from ballistic.widgets.desk import Desk
from ballistic.widgets.garage.store import Design, Garage, key_of, new_id, read_garage, save_text, saved_ids

_NAME_LETTERS = 60


def car_file(design: Design, desk: Desk) -> dict[str, str]:
    from ballistic.garage.files import car_yaml

    name = re.sub(r"\W+", "-", slug(design.name))[:_NAME_LETTERS].strip("-") or "car"
    return {"download": f"{name}.yaml", "text": car_yaml(design.car, desk.edition)}


def garage_file(garage: Garage, desk: Desk) -> dict[str, str]:
    from ballistic.garage.files import garage_yaml

    if not garage.designs:
        raise InputError("Your garage is empty.")
    text = garage_yaml((design.car for design in garage.designs.values()), desk.edition)
    if garage.unreadable:
        left_out = counted(len(garage.unreadable), "save")
        desk.notice = f"That file leaves out {left_out} that cannot be opened here. Download each from the list."
    return {"download": "garage.yaml", "text": text}


def raw_file(car_id: str, desk: Desk) -> dict[str, str]:
    """A save that cannot be read: as a car file, to upload elsewhere, if there is one in it, or else as it is."""
    text = (desk.host.load(key_of(car_id)) if car_id in saved_ids(desk.host) else None) or ""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"format": 1, "car": dict(car)}:
                text = json.dumps(car, ensure_ascii=False)
    return {"download": f"{car_id}.json", "text": text}


def cars_in(upload: str, desk: Desk) -> list[tuple[str, Design]]:
    """Each car in an upload, with its id if the garage has that very car already, and otherwise with none."""
    from ballistic.garage.files import parse_cars

    contents, name = controls.uploaded(upload)
    if not (cars := parse_cars(contents, name, desk.edition)):
        raise InputError(f"{name} has no cars in it")
    known = {design.car: (car_id, design) for car_id, design in read_garage(desk.host, desk.edition).designs.items()}
    return [known.get(car, ("", Design(car))) for car in dict.fromkeys(cars)]


def add(design: Design, desk: Desk) -> None:
    _write(new_id(), save_text(design, desk.edition), f"“{design.name}” was not saved", desk)


def delete(car_id: str, desk: Desk) -> None:
    if car_id in saved_ids(desk.host):
        _write(car_id, None, "The car was not deleted", desk)


def _write(car_id: str, text: str | None, failure: str, desk: Desk) -> None:
    def done(problem: str) -> None:
        if problem:
            desk.notice = f"{failure}: {problem}."
        desk.redraw()

    desk.host.save(key_of(car_id), text, desk.host.load(key_of(car_id)), done)
