"""What happened to one car, person or object, in a sentence."""

from collections.abc import Iterable, Iterator

from ballistic.combat.car import Combatant
from ballistic.combat.chain import Report
from ballistic.combat.hits import AnyTarget, Thing
from ballistic.core.names import listed, sentence
from ballistic.core.numbers import counted
from ballistic.crew.occupant import Occupant

_STATES = {"fine": "recovers", "unconscious": "is knocked out"}


def outcome(before: AnyTarget, after: AnyTarget, reports: Iterable[Report]) -> str:
    """Its deeds come from the `gist` of its reports, and its losses from the two states. "" if it had neither."""
    deeds = deeds_of(before.name, reports)
    if isinstance(before, Combatant) and isinstance(after, Combatant):
        crew = (
            sentence(after.who(place), list(losses_of(before.person(place), after.person(place))))
            for place in after.aboard
            if place in before.aboard
        )
        own = sentence(after.name, [*deeds, *_losses(before, after), *_fate(before, after)])
        return " ".join(filter(None, [own, *crew]))
    if isinstance(before, Occupant) and isinstance(after, Occupant):
        return sentence(after.name, [*deeds, *losses_of(before, after)])
    if isinstance(before, Thing) and isinstance(after, Thing) and after.hp < before.hp:
        deeds.append(f"has {after.hp} HP left" if after.hp else "is destroyed")
    return sentence(after.name, deeds)


def deeds_of(name: str, reports: Iterable[Report]) -> list[str]:
    """The gists that are worth telling."""
    own = [report for report in reports if report.gist and subject_of(report) == name]
    deeds: list[str] = []
    for place, report in enumerate(own, 1):
        repeated = report.told == "once" and report.gist in deeds
        overtaken = report.told == "if-last" and place < len(own)
        if not (repeated or overtaken):
            deeds.append(report.gist)
    return deeds


def subject_of(report: Report) -> str:
    return report.who or (report.car.name if report.car else "")


def _losses(before: Combatant, after: Combatant) -> Iterator[str]:
    old = before.state
    new = after.state
    lost = [f"{hp - new.armor[side]} {side} armor" for side, hp in old.armor.items() if new.armor[side] < hp]
    if new.hull < old.hull and not after.wrecked:
        lost.append(f"{old.hull - new.hull} hull")
    if (tires := new.motion.blowouts - old.motion.blowouts) > 0:
        lost.append("a tire" if tires == 1 else f"{tires} tires")
    elif (worn := sum(old.motion.tires or ()) - sum(new.motion.tires or ())) > 0 and not new.slide_speed:
        lost.append(f"{worn} tire HP")
    parts = list(zip(after.sheet.items, old.parts, new.parts, strict=True))
    gone = [item.name for item, was, now in parts if was.hp > now.hp == 0]
    lost += [f"{len(gone)} parts"] if len(gone) > 2 or len(set(gone)) < len(gone) else [f"its {name}" for name in gone]
    hurt = sum(was.hp + was.shell - now.hp - now.shell for _, was, now in parts)
    if hurt > 0 and not lost:
        lost.append(f"{hurt} HP from its parts")
    if lost:
        yield f"loses {listed(lost)}"


def _fate(before: Combatant, after: Combatant) -> Iterator[str]:
    if after.state.fires and after.state.fires_lit > before.state.fires_lit:
        yield "catches fire"
    if after.junk and not before.junk:
        yield "is reduced to junk"
    elif after.wrecked and not before.wrecked:
        yield "is wrecked"
    elif after.speed > before.speed:
        yield f"speeds up to {after.speed} mph"
    elif after.speed < before.speed:
        yield f"slows to {after.speed} mph" if after.speed else "stops"


def losses_of(before: Occupant, after: Occupant) -> Iterator[str]:
    taken = []
    if after.wounds > before.wounds:
        taken.append(counted(after.wounds - before.wounds, "wound"))
    if after.stun > before.stun:
        taken.append(f"{after.stun - before.stun} stun")
    if taken:
        yield f"takes {listed(taken)}"
    elif after.armor_hp < before.armor_hp:
        yield f"loses {before.armor_hp - after.armor_hp} worn armor"
    if after.state != before.state:
        yield _STATES.get(after.state, f"is {after.state}")
