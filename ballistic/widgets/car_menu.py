"""The menu for a calculator's `AnyCar` input."""

from ballistic.calculators.kit.cars import car_named
from ballistic.calculators.kit.inputs import AnyCar
from ballistic.core.errors import InputError
from ballistic.garage.link import link_code
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import Design, read_garage, samples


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
