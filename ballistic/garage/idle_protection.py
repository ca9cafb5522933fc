"""Component armor and insulation that no attack, collision or fire in a fight can reach."""

from collections.abc import Iterator, Sequence

from ballistic.core.working import Step
from ballistic.garage.equipment import zone_name
from ballistic.garage.fitted import Fitted, Lot


def idle_protection(items: Sequence[Fitted]) -> Iterator[Step]:
    """A fight harms the powerplant and what is on the exterior. Only the referee harms anything else."""
    for item in items:
        if item.kind not in ("motor", "engine"):
            yield from _idle(item, item.name)
        for lot in item.lots:
            yield from _idle(lot, f"The ammunition of the {item.name}")


def _idle(thing: Fitted | Lot, name: str) -> Iterator[Step]:
    if thing.zone == "exterior" or not (thing.armor or thing.insulated):
        return
    if thing.armor and thing.insulated:
        bought = "armor and insulation count"
    else:
        bought = "armor counts" if thing.armor else "insulation counts"
    text = f"{name} is in the {zone_name(thing.zone)}, so its {bought} only against damage that the referee assigns."
    yield Step(text, "component-armor", ("component-armor",))
