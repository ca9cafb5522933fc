"""Installing, mending or salvaging a part."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

from ballistic.calculators.characters.drawings import reach
from ballistic.calculators.characters.people import skill_answer, skill_chart
from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit import Answer, Calculator, Choice, Flag, Number, Rolls
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.tables.parts import Part
from ballistic.core.working import Step
from ballistic.crew import skills
from ballistic.crew.occupant import MAX_SKILL, new_occupant
from ballistic.crew.skills import HARDEST

# Lists of choices and consumables, which nobody bolts on.
_NOT_PARTS = ("layouts", "ammo-types", "supplies")
_DONE = {
    "install": "It is installed.",
    "salvage": "It comes out, with any damage that it had.",
    "repair": "It is fixed.",
}


def _solve(edition: Edition, job: str, part: str, difficulty: int, skill: int, glasses: bool, roll: RealDice) -> Answer:
    chosen = _parts(edition)[part][1]
    jobs = {"install": skills.install_difficulty(chosen), "repair": skills.job_difficulty(difficulty)}
    working = jobs.get(job) or skills.salvage_difficulty(chosen, edition)
    if working is None:
        why = f"{chosen.name} {'is lost with the car' if chosen.salvage == 'lost' else 'stays with its engine'}."
        facts = {"difficulty": None, "success": 0, "automatic": False, "passed": False, "margin": None}
        return Answer("Cannot be salvaged", why, facts, [Step(why, "salvage", ("salvage",))], "bad")
    gear = ["augmented-reality"] if glasses else []
    mechanic = new_occupant("The mechanic", edition, skills={"repair": skill}, gear=gear)
    check = skills.repair_check(mechanic, working, edition)
    result = None
    with suppress(RollNeeded):
        result = skills.roll_skill(check, roll)
    answer = skill_answer(
        check,
        result,
        waiting="",
        passed=_DONE[job],
        failed="The job is not done. The referee says whether you may try again.",
        steps=[skills.band_of(working.total, edition)],
        facts={},
    )
    chart = skill_chart(
        f"Chance of passing D{working.total}, by Repair skill",
        skill,
        lambda level: skills.skill_chance(replace(check, skill=replace(check.skill, value=level))),
    )
    return replace(answer, picture=partial(reach, check), charts=[chart])


@lru_cache(1)
def _parts(edition: Edition) -> dict[str, tuple[str, Part]]:
    """Labels and parts by id. An id that several lists use takes its list's name in front."""
    parts = [row for row in edition.catalogue.parts() if row[0] not in _NOT_PARTS]
    uses = Counter(key for _, key, _ in parts)
    return {key if uses[key] == 1 else f"{kind}-{key}": (_label(kind, key, part), part) for kind, key, part in parts}


def _label(kind: str, key: str, part: Part) -> str:
    return part.name if kind == key else f"{kind.replace('-', ' ').capitalize()}: {part.name}"


def _options(edition: Edition) -> dict[str, str]:
    return {key: label for key, (label, _) in _parts(edition).items()}


REPAIR = Calculator(
    "repair",
    "Repair and salvage",
    (
        Choice("job", "Job", "install", {"install": "Install", "repair": "Repair", "salvage": "Salvage"}),
        Choice(
            "part",
            "Part",
            "lmg",
            _options,
            when=only_for("job", "install", "salvage"),
        ),
        Number("difficulty", "Difficulty", 13, 0, HARDEST, when=only_for("job", "repair")),
        Number("skill", "Repair skill", 2, 0, MAX_SKILL),
        Flag("glasses", "Augmented reality system"),
        Rolls(),
    ),
    _solve,
    infer=lambda given: {"job": "repair"} if "difficulty" in given else {},
)
