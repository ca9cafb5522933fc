"""Moving cars between the garage and files. The YAML library is imported only when a file is wanted."""

import base64
import re
from collections.abc import Sequence

from ballistic.core.errors import InputError
from ballistic.core.names import slug
from ballistic.widgets.desk import Desk
from ballistic.widgets.garage.store import Design, key_of, new_id, read_garage, save_text, saved_ids

_NAME_LETTERS = 60


def car_file(design: Design, desk: Desk) -> dict[str, str]:
    from ballistic.garage.files import car_yaml

    name = re.sub(r"\W+", "-", slug(design.name))[:_NAME_LETTERS].strip("-") or "car"
    return {"download": f"{name}.yaml", "text": car_yaml(design.car, desk.edition)}


def garage_file(designs: Sequence[Design], desk: Desk) -> dict[str, str]:
    from ballistic.garage.files import garage_yaml

    if not designs:
        raise InputError("Your garage is empty.")
    return {"download": "garage.yaml", "text": garage_yaml((design.car for design in designs), desk.edition)}


def raw_file(car_id: str, desk: Desk) -> dict[str, str]:
    """A save that cannot be read, exactly as it is stored."""
    text = desk.host.load(key_of(car_id)) if car_id in saved_ids(desk.host) else None
    return {"download": f"{car_id}.json", "text": text or ""}


def uploaded(upload: str, desk: Desk) -> list[tuple[str, Design]]:
    """Each car in an upload, with its id if the garage has that very car already, and otherwise with none."""
    from ballistic.garage.files import parse_cars

    encoded, _, name = upload.partition(":")
    if not (cars := parse_cars(base64.b64decode(encoded), name, desk.edition)):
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
