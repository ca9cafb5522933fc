"""What each result of the Engine Damage Table does, in words."""

from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition
from ballistic.core.markup import join, tag
from ballistic.core.numbers import counted, percent, signed
from ballistic.core.tables.combat import EngineFire, EngineRow


def engine_damage(edition: Edition) -> Table:
    results = edition.combat.engine.table
    rows = [
        (span, join(tag("b", f"{row.name}."), f" {effect_of(row)} {repair_of(row)}".rstrip()))
        for span, row in results.spans()
    ]
    return Table("Engine Damage Table", ("Roll", "Result"), rows, find=in_bands(results))


def effect_of(row: EngineRow, fuel: int | None = None) -> str:
    """Built from the row's figures, so that it follows a house rule. `fuel` is the turns of power, once rolled."""
    said = []
    if row.to_hit:
        said.append(f"Forward attacks are at {signed(row.to_hit)} for {counted(row.turns, 'turn')}.")
    if row.reroll:
        span = counted(row.reroll_minutes, "minute") if row.reroll_minutes else "turn"
        said.append(f"Roll {row.reroll} on the table for every {span} that the engine runs.")
    if row.acceleration or row.top_speed:
        said.append(
            f"Every turn, lose {row.acceleration} mph of acceleration and {row.top_speed} of top speed."
            " With no acceleration left, the car loses power."
        )
    if row.again_from:
        said.append(f"Roll once more, and count only {row.again_from} or higher.")
    if row.fails_on:
        turbo = f", or {_face(row.turbo_fails_on)} with a turbo" if row.turbo_fails_on else ""
        said.append(
            f"After {counted(row.grace, 'turn')} of grace, roll a die every turn that the engine runs."
            f" It is destroyed on {_face(row.fails_on)}{turbo}."
        )
    if row.power_for:
        said.append(f"The car loses power in {row.power_for if fuel is None else fuel} turns.")
    if leak := row.leak:
        said.append(
            f"Roll a die on each of the next {leak.turns} turns. If {leak.needs} of them show {_face(leak.on)},"
            f" the engine burns for {_burning(leak.fire)}."
        )
    if row.destroys:
        said.append("The engine is destroyed, and cannot be repaired. Nothing else is harmed.")
    if row.fire:
        said.append(f"The engine burns for {_burning(row.fire)}.")
    return " ".join(said) or row.summary


def repair_of(row: EngineRow) -> str:
    if row.repair is None:
        return ""
    return f"Repair is D{row.repair}" + (
        f", and costs {percent(row.repair_cost)} of the engine's price." if row.repair_cost else "."
    )


def _face(lowest: int) -> str:
    return f"a {lowest}+" if lowest < FACES[-1] else f"a {lowest}"


def _burning(fire: EngineFire) -> str:
    until = "until it is put out" if fire.burn_time is None else f"with a Burn Time of {fire.burn_time}"
    return f"{fire.damage} a turn, {until}"
