"""Skill checks away from the wheel, with their exact odds: installing, mending and salvaging among them."""

from dataclasses import dataclass
from fractions import Fraction

from ballistic.core.dice import Dice, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.core.odds import chance
from ballistic.core.tables.equipment import Ammunition, Load
from ballistic.core.tables.parts import Part
from ballistic.core.working import Step, Term, Working, roll_in_words
from ballistic.crew.occupant import Occupant


@dataclass(frozen=True)
class SkillCheck:
    """`aid` is what gear adds to the roll, if any does."""

    name: str
    difficulty: Working[int]
    roll: DiceSum
    skill: Term[int]
    aid: tuple[Term[int], ...] = ()

    @property
    def automatic(self) -> bool:
        return self.skill.value >= self.difficulty.total

    @property
    def bonus(self) -> int:
        return self.skill.value + sum(term.value for term in self.aid)


@dataclass(frozen=True)
class SkillResult:
    """`rolled` is None if skill alone passed."""

    check: SkillCheck
    rolled: int | None

    @property
    def margin(self) -> int:
        score = self.check.skill.value if self.rolled is None else self.rolled + self.check.bonus
        return score - self.check.difficulty.total

    @property
    def passed(self) -> bool:
        return self.margin >= 0

    @property
    def step(self) -> Step:
        skill = self.check.skill
        target = f"D{self.check.difficulty.total}"
        if self.rolled is None:
            return Step(f"{skill.label} {skill.value} passes {target} with no roll.", "skills")
        score = Working(Term("dice", self.rolled, skill.rule), skill, *self.check.aid)
        verdict = f"passes {target}" if self.passed else f"misses {target} by {-self.margin}"
        return Step(f"{roll_in_words(score)}, which {verdict}.", skill.rule, score.rulings)


def best_aid(person: Occupant, skill: str, edition: Edition) -> str | None:
    """The id of the gear that adds most to a skill's rolls, and is not used up."""
    bonuses = {
        key: item.skill_bonus[skill]
        for key, item in zip(dict.fromkeys(person.gear), person.items(edition), strict=True)
        if skill in item.skill_bonus
        and (item.uses is None or person.used.get(key, 0) < item.uses * person.gear.count(key))
    }
    return max(bonuses, key=lambda key: bonuses[key], default=None)


def skill_check(person: Occupant, skill: str, difficulty: Working[int], roll: DiceSum, edition: Edition) -> SkillCheck:
    """A check of a skill whose id is also that of its section and its ruling."""
    name = edition.gear.skills.pick("skill", skill).name
    item = edition.gear.items.get(best_aid(person, skill, edition) or "")
    aid = (Term(item.name.lower(), item.skill_bonus[skill], skill),) if item else ()
    return SkillCheck(name, difficulty, roll, Term(name, person.skill(skill), skill, (skill,)), aid)


def roll_skill(check: SkillCheck, dice: Dice) -> SkillResult:
    return SkillResult(check, None if check.automatic else dice.total(check.name, check.roll))


def skill_chance(check: SkillCheck) -> Fraction:
    if check.automatic:
        return Fraction(1)
    return chance(check.roll.dice, lambda total: SkillResult(check, total + check.roll.plus).passed)


HARDEST = 100


def install_difficulty(part: Part) -> Working[int]:
    return Working(Term("installation", part.install, "repair", ("repair",)))


def job_difficulty(difficulty: int) -> Working[int]:
    """A figure from the Engine Damage Table, or the referee's pick from the bands."""
    check_range("difficulty", difficulty, 0, HARDEST)
    return Working(Term("the job", difficulty, "repair"))


def repair_check(mechanic: Occupant, difficulty: Working[int], edition: Edition) -> SkillCheck:
    return skill_check(mechanic, "repair", difficulty, edition.characters.repair.roll, edition)


def band_of(difficulty: int, edition: Edition) -> Step:
    bands = edition.characters.repair.bands
    if difficulty > bands[-1].up_to:
        return Step(f"D{difficulty} is harder than any job in the table.", "repair")
    band = bands.row_for(difficulty)
    return Step(f"The table rates a D{difficulty} job “{band.name}”, like these: {band.jobs}.", "repair")


def salvage_difficulty(part: Part, edition: Edition) -> Working[int] | None:
    """None for a part that is lost with the car, or that stays with its engine."""
    if part.salvage != "loose":
        return None
    if isinstance(part, Ammunition | Load):
        return Working(Term("unloading ammunition", edition.characters.repair.ammunition, "salvage"))
    return Working(
        Term("installation", part.install, "salvage", ("salvage",)),
        Term("salvage", edition.catalogue.salvage_penalty, "salvage"),
    )
