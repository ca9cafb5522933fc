"""The table of targeting conditions."""

from ballistic.calculators.kit.table import Table
from ballistic.core.edition import Edition
from ballistic.core.numbers import signed


def targeting(edition: Edition) -> Table:
    rules, weather = edition.combat.targeting, edition.hazards.weather
    speeds = {row: f"Net speed {span} mph" for span, row in rules.net_speed.spans() if row.to_hit}
    conditions = [
        ("Target's left or right side", rules.side),
        ("Aimed at a part", rules.aimed),
        *((f"{body.name} body", body.size) for body in edition.catalogue.bodies.values() if body.size),
        ("Target is stopped", rules.target_stopped),
        ("Firer is stopped", rules.firer_stopped),
        *((what, row.to_hit) for row, what in speeds.items()),
        ("Through smoke", rules.smoke),
        ("Behind concealment, such as plywood", rules.concealment),
        *((weather[key].name, penalty) for key, penalty in rules.weather.items()),
        ("Fog", rules.fog),
    ]
    rows = [*((what, signed(by)) for what, by in conditions), ("Night", f"Penalties ×{rules.night_multiplier}")]

    def find(net_speed: int) -> int | None:
        what = speeds.get(rules.net_speed.row_for(net_speed))
        return next((position for position, row in enumerate(rows) if row[0] == what), None)

    return Table("Targeting conditions", ("Condition", "To hit"), rows, find=find)
