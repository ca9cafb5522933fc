"""The tables of ramming, shooting, engines and dropped weapons."""

from ballistic.calculators.fire.wording import effect_of, repair_of
from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core.edition import Edition
from ballistic.core.markup import join, tag
from ballistic.core.numbers import decimal, signed


def weights(edition: Edition) -> Table:
    bands = edition.combat.collisions.weights
    rows = [(f"{span} lb", f"×{decimal(row.factor)}") for span, row in bands.spans(1)]
    whose = "Striker's weight" if edition.switch("ram-weight") == "striker" else "Weight of the car that deals it"
    return Table("Weight", (whose, "Damage"), rows, ["ram-weight"], in_bands(bands))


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


def engine_damage(edition: Edition) -> Table:
    results = edition.combat.engine.table
    rows = [
        (span, join(tag("b", f"{row.name}."), f" {effect_of(row)} {repair_of(row)}".rstrip()))
        for span, row in results.spans()
    ]
    return Table("Engine Damage Table", ("Roll", "Result"), rows, find=in_bands(results))


def dropped_distances(edition: Edition) -> Table:
    from ballistic.combat.dropped import distance_terms  # brings in whole cars, which no other table needs

    bands = edition.combat.dropped.distances
    visible = [load for load in edition.catalogue.loads.values() if load.easier_by]
    rows, feet = [], 0
    for span, band in bands.spans():
        easier = (sum(term.value for term in distance_terms(load, feet, edition)) for load in visible)
        rows.append((f"{span} ft", f"D{band.difficulty}", *(f"D{total}" if total > 0 else "—" for total in easier)))
        feet = (band.up_to or 0) + 1
    header = ("Distance", "Difficulty", *(load.name for load in visible))
    return Table("Avoiding a dropped weapon", header, rows, find=in_bands(bands))
