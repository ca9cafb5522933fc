"""The quick reference: driving on one side of a sheet, and fighting on the other."""

from collections.abc import Iterable, Iterator, Sequence

from ballistic.apps.printables.paper import check_bar, drawing
from ballistic.apps.printables.speed_card import maneuver_difficulties
from ballistic.calculators.common.tables import (
    bends,
    braking,
    collision_hazards,
    crash_table_1,
    crash_table_2,
    dropped_distances,
    regaining,
    severity,
    skid_angles,
    skids,
    speed_and_maneuvering,
    targeting,
    weights,
)
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import decimal, percent, signed
from ballistic.core.paths import fill_values
from ballistic.driving.distance import Scale, travel
from ballistic.widgets.house_rules import described

_COLLISION_SPEEDS = {"sum": "Sum", "difference": "Difference", "own": "Own"}


def reference(scale: Scale, edition: Edition) -> list[Html]:
    changed = [*edition.about.overlays, *(described(name, edition) for name in edition.house_rules)]
    notice = bool(changed) and tag("p.changed", tag("b", "House rules, which come first: "), "; ".join(changed), ".")
    bar = drawing(10, "Bars of 100 mm and 4 inches, for checking the printer.", check_bar(edition))
    return [
        tag("div.paper.reference", tag("p.title", f"Quick reference · {title}"), notice, tag("div.flow", parts), bar)
        for title, parts in (("Driving", _driving(scale, edition)), ("Fighting", _fighting(edition)))
    ]


def _driving(scale: Scale, edition: Edition) -> Iterator[Html]:
    speed = edition.speed
    hazards = edition.hazards
    yield _part(
        "Your turn",
        _text("Handling dice come back. Play any fire, engine trouble or skid that is due.", edition),
        (tag("p", tag("b", f"{phase.name}. "), phase.does) for phase in edition.turn.phases.values()),
        _text("Move by the speed at which you began. You have <turn.action-points> action points.", edition),
        _table(("Action", "Points"), ((action.name, action.points) for action in edition.turn.actions.values())),
    )
    yield _part(
        "Handling check",
        _text(
            "Choose your dice, roll, add them up and add Drive. Equal or beat the difficulty plus the speed penalty "
            "(×<hazards.night-multiplier> at night) and the surface. If you fail, roll <crashes.dice.usual> dice on "
            "Crash Table 1, or <crashes.dice.bad> if you missed by <crashes.dice.bad-miss> or more.",
            edition,
        ),
    )
    moves = (f"{mph}: {decimal(travel(mph, scale, edition).inches, 1)}" for mph in speed.distance.listed_speeds)
    yield _part(f"Mph: inches at {scale}", tag("div.grid", (tag("span", move) for move in moves)))
    rows = speed_and_maneuvering(edition).rows
    yield _part("Speed and Maneuvering", _table(("mph", "Penalty", "On a bend", "Max bend", "Ram"), rows))
    # The last row is the Bootlegger's turn, which is among the other maneuvers.
    yield _part("Bends", _pairs(bends(edition).rows[:-1]))
    yield _part("Other maneuvers", _pairs(maneuver_difficulties(edition)))
    yield _part("Braking, by speed shed", _pairs(braking(edition).rows))
    road = [(row.name, f"D{row.difficulty}") for row in hazards.road.values()]
    water = [(f"Water, {span} in", severity(row)) for span, row in hazards.water.depths.spans(1)]
    yield _part("Hazards", _pairs([*road, ("Each tire lost", f"D{hazards.blowout}"), *water]))
    surfaces = (*hazards.weather.values(), *hazards.terrain.values())
    yield _part("Surfaces", _pairs((row.name, signed(row.penalty)) for row in surfaces if row.penalty))
    for title, results in (
        ("Crash Table 1", crash_table_1),
        ("Crash Table 2", crash_table_2),
    ):
        yield _part(title, _pairs(results(edition).texts()))
    regained = zip(skids(edition).rows, regaining(edition).rows, strict=True)
    slides = ((*skid[:3], check) for skid, (_, check) in regained)
    angles = skid_angles(edition)
    yield _part(
        "Skids",
        _table(("Skid", "Slide", "Angle", "Prevent"), slides),
        _text("Each milder skid follows, one a turn, until you prevent one.", edition),
        _table(("Angle", "Drift", f"Lost in {edition.crashes.skid_length} ft", "Tires", "To hit"), angles.rows),
    )
    yield _part(
        "Fishtails, spins and rolls",
        _text(
            "A fishtail swings the rear <crashes.fishtails.minor> ft, or <crashes.fishtails.major> if major; to the "
            "left on <crashes.left-up-to> or less.",
            edition,
        ),
        _text(
            "A spinout slides <crashes.spinout.slide> ft, then loses <crashes.spinout.slows> mph in each half-turn of "
            "<crashes.spinout.half-turn> ft. Each tire takes <crashes.spinout.tire-damage>.",
            edition,
        ),
        _text(
            "A roll loses <crashes.rollover.slows> mph and tips a quarter each turn, for <crashes.rollover.damage> to "
            "the face that lands, or <crashes.rollover.tire-damage> to each tire.",
            edition,
        ),
    )


def _fighting(edition: Edition) -> Iterator[Html]:
    combat = edition.combat
    deflect = (
        "The defender rolls a die for each hit, and deflects it on the armor's DV plus pierce. A roll under "
        "<combat.damage.deflects-from> never deflects, and a <combat.damage.deflects-always> always does. A deflected "
        "blast still deals <combat.damage.deflected-blast|percent>."
        if edition.switch("pen-vs-deflect") == "deflection"
        else "The attacker rolls a die for each hit and adds pierce. It gets through if that beats the armor's layers."
    )
    steps = (
        "Roll a die for each shot. To each, add Gunnery, the weapon's bonus and the targeting conditions. It hits if "
        "it reaches the target's Hit Rating, which for a car is <turn.hit-ratings.car-rear.hr> plus any evasion.",
        deflect,
        "Roll damage for each hit that gets through. It comes off that facing's armor, and then the hull. Of the "
        "hull's damage, <combat.damage.inside|percent> also reaches the driver in a side hit, or the "
        "powerplant in a hit on its end of the car.",
    )
    yield _part("An attack", tag("ol", (tag("li", _text(step, edition)) for step in steps)))
    yield _part(
        "Targeting conditions",
        _pairs(targeting(edition).rows),
        _text(
            "Net speed is the difference going the same way, the sum going opposite ways, and the target's own if it "
            "crosses your path.",
            edition,
        ),
    )
    bonuses = {
        "total": "a roll of saved handling dice",
        "one-die": "a roll of one saved handling die",
        "plus-one": "1 for each saved handling die that you spend",
    }
    yield _part(
        "When attacked",
        _text(
            f"Over <maneuvers.evasion.over> mph you may evade: add {bonuses[edition.switch('evasion')]} to your Hit "
            "Rating, and shunt <maneuvers.evasion.sideways> ft. Or counter-attack with saved shots, but not both.",
            edition,
        ),
    )
    armor = ((row.name, row.dv, row.hp) for row in edition.catalogue.materials.values())
    yield _part("Armor", _table(("Material", "DV", "HP a layer"), armor))
    yield from _collisions(edition)
    yield _part(
        "Avoiding dropped weapons",
        _pairs(dropped_distances(edition).rows),
        _text("Measure when it is dropped. The speed penalty is ×<combat.dropped.speed-multiplier>.", edition),
    )
    yield _part(
        "Engine damage",
        _text(
            "A damaged gasoline engine rolls <combat.engine.roll>, +1 for each full <combat.engine.damage-step> "
            "points just taken.",
            edition,
        ),
        _pairs((span, row.name) for span, row in combat.engine.table.spans()),
    )
    out_on = combat.fire.out_on[edition.switch("fire")]
    lasts = "until it goes out" if edition.switch("fire") == "burns-on" else "for its Burn Time"
    yield _part(
        "Fire and wrecks",
        _text(
            f"A fire deals its dice as each of the victim's turns opens, {lasts}. From the last turn of its Burn "
            f"Time, roll a die each turn: {out_on}{' or less' * (out_on > 1)} puts it out. On turn "
            "<combat.fire.explodes-at> of a fire, the car explodes.",
            edition,
        ),
        _text(
            "A hull that takes <combat.wrecks.debris-from> or more at once drops debris. With no HP left it is a "
            "wreck, and at <combat.wrecks.junk-at> it is junk.",
            edition,
        ),
    )
    yield _part(
        "People",
        _text(
            "A person has <turn.objects.human.hp> HP and Hit Rating <turn.hit-ratings.human.hr>, is dying at "
            "<characters.wounds.dying-at> HP, and is dead at <characters.wounds.dead-at>. A stunned driver has "
            "<turn.handling.lost-while-stunned> fewer handling dice.",
            edition,
        ),
    )


def _collisions(edition: Edition) -> Iterator[Html]:
    rules = edition.combat.collisions
    plain = edition.switch("t-bone") == "plain"
    kinds = (
        (
            row.name,
            _COLLISION_SPEEDS[row.speed] + ("" if row.speed_share == 1 else f", {percent(row.speed_share)}"),
            f"×{1 if plain and key == 't-bone' else decimal(row.factor)}",
        )
        for key, row in rules.kinds.items()
    )
    whose = "the striker's weight" if edition.switch("ram-weight") == "striker" else "the other car's weight"
    yield _part(
        "Collisions",
        _table(("Kind", "Speed", "Damage"), kinds),
        _text(
            f"Each car takes the Ram dice for that speed, times the factor for {whose}. Deal it a point at a time to "
            "the hull, the struck armor and each exterior item. Over <combat.collisions.injury-over>, everyone inside "
            "also takes <combat.collisions.injury-share|percent>.",
            edition,
        ),
    )
    yield _part("Weight factor", _pairs(weights(edition).rows))
    yield _part("Check after a collision, by damage", _pairs(collision_hazards(edition).rows))


def _text(words: str, edition: Edition) -> Html:
    """A paragraph, in which <a.path> is a figure of the edition."""
    return tag("p", fill_values(words.replace("<", "{value}`").replace(">", "`"), edition))


def _part(title: str, *content: Content) -> Html:
    return tag("div.part", tag("p.heading", title), content)


def _pairs(rows: Iterable[Sequence[Content]]) -> Html:
    """The first two columns, with no header."""
    return _table((), (row[:2] for row in rows))


def _table(header: Sequence[str], rows: Iterable[Sequence[Content]]) -> Html:
    head = bool(header) and tag("thead", tag("tr", (tag("th", text, scope="col") for text in header)))
    body = (tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest)) for first, *rest in rows)
    return tag("table", head, tag("tbody", body))
