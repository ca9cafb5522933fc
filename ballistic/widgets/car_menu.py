"""The menu for a calculator's `AnyCar` input."""

from ballistic.calculators.kit.cars import car_named
from ballistic.calculators.kit.inputs import AnyCar
from ballistic.core.errors import InputError
from ballistic.garage.link import link_code
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import Design, read_garage, samples


def as_saved_now(chosen: str, reader: ReaderState) -> str:
    """The code of the saved car that `chosen` was once seen to be, as that car is now. Any other text stays."""
    codes = {
        car_id: link_code(saved.car, reader.edition)
        for car_id, saved in read_garage(reader.host, reader.edition).designs.items()
    }
    now = codes.get(reader.chosen_cars.get(chosen, ""), chosen)
    for car_id, code in codes.items():
        if code == now:
            reader.chosen_cars.setdefault(now, car_id)
    return now


def car_options(field: AnyCar, chosen: str, reader: ReaderState) -> dict[str, str]:
    """The reader's own cars, each by its link code, and then the samples."""
    edition = reader.edition
    options = {"": field.blank} if field.blank else {}
    options |= {
        link_code(saved.car, edition): saved.name for saved in read_garage(reader.host, edition).designs.values()
    }
    options |= {key: f"{sample.name} (sample)" for key, sample in samples(edition).items()}
    if chosen and chosen not in options:
        try:
            options[chosen] = f"{Design(car_named(chosen, edition)).name} (from the link)"
        except InputError:
            options[chosen] = "A car that cannot be read"
    return options
