"""Stripping a beaten car."""

from collections.abc import Iterator
from dataclasses import dataclass

from ballistic.combat.chain import Procedure, Report, Scene, forbid, say
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.lookup import Index
from ballistic.core.names import slug, unknown
from ballistic.core.numbers import check_range, yen
from ballistic.core.working import Step
from ballistic.crew.occupant import MAX_SKILL, Occupant, new_occupant
from ballistic.crew.settling import resale
from ballistic.crew.skills import repair_check, roll_skill, salvage_difficulty
from ballistic.fight.action import Action, needed
from ballistic.fight.board import Board, fighting
from ballistic.fight.ending import crew_of, jobs_on, must_be_over, starter_of
from ballistic.fight.holdings import Holding, holdings
from ballistic.fight.state import Salvaged


def salvageable(board: Board, name: str) -> list[Holding]:
    """What can still be taken off that car. Something that would not come out is still there."""
    taken = {job.item for job in jobs_on(board, name) if job.taken}
    if starter := starter_of(board, name):
        taken.update(starter.stripped)
    car = board.car(name)
    return [
        thing
        for thing in holdings(car, board.edition)
        if thing.key not in taken
        and (thing.worth > 0 or (thing.key.isdecimal() and car.live(int(thing.key))))
        and salvage_difficulty(thing.part, board.edition)
    ]


def objections(board: Board, name: str, target: str) -> Iterator[Step]:
    """Why the crew of `name` may not strip `target`."""
    car = board.car(target)
    entrant = board.entrant(target)
    if fighting(car) or (entrant.books.place == 1 and not car.wrecked):
        yield _objection(f"{target} was not beaten.")
        return
    killer = board.side_of(entrant.hit_by)
    if killer in (other.name for other in board.state.cars) and killer != target:
        if name != killer:
            yield _objection(f"{target} is {killer}'s kill.")
    elif name != target and board.entrant(name).books.place != 1:
        yield _objection(f"No rival scored that kill, so {target} is left to its owner and the winner.")


def _objection(text: str) -> Step:
    return Step(text, "salvage", ("salvage-rights",))


@dataclass(frozen=True)
class Salvage(Action):
    """`car`'s crew take an `item` off `target`. Their best mechanic does it, unless `repair` gives another's skill.

    `item` is a holding's key or id, such as `3`, `lmg`, `lmg-ammunition`, `tires`, `rear-armor` or `nitrous`.
    """

    car: str
    target: str = ""
    item: str = ""
    repair: int | None = None
    kept: bool = False

    def title(self, board: Board) -> str:
        return f"{self.car} salvages a part"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        must_be_over(board)
        books = board.entrant(self.car).books
        target = board.car(needed(self.target, "target", "the car to strip")).name
        thing = self._thing(board)
        reasons = list(objections(board, self.car, target))
        if any(job.item == thing.key for job in jobs_on(board, target)):
            reasons.append(_objection(f"{thing.name} has had its one try."))
        if self.repair is None and all(person.state == "dead" for person in crew_of(board, self.car)):
            reasons.append(_objection(f"None of {self.car}'s crew is alive to do it."))
        yield from forbid(reasons, scene)
        hard = salvage_difficulty(thing.part, board.edition)
        assert hard
        yield say(f"Salvaging {target}'s {thing.name} is D{hard.total}.", "salvage", "salvage-rights", working=hard)
        result = roll_skill(repair_check(self._mechanic(board), hard, board.edition), scene.dice)
        yield Report(result.step)
        if not result.passed:
            gist = f"cannot free {target}'s {thing.name}"
        elif self.kept:
            gist = f"keeps {target}'s {thing.name}"
        else:
            gist = f"sells {target}'s {thing.name} for {yen(resale(thing.worth, board.edition))}"
        yield say(f"{self.car} {gist}.", "resale", "mending", gist=gist, who=self.car)
        job = Salvaged(target, thing.key, result.passed, self.kept)
        return board.with_books(self.car, replace(books, salvage=(*books.salvage, job)))

    def _thing(self, board: Board) -> Holding:
        """Of several alike, the first that nobody has tried."""
        wanted = slug(needed(self.item, "item", "the part"))
        tried = {job.item for job in jobs_on(board, self.target)}
        if left := [thing for thing in salvageable(board, self.target) if wanted in (thing.key, thing.id)]:
            return min(left, key=lambda thing: thing.key in tried)
        everything = holdings(board.car(self.target), board.edition)
        for thing in everything:
            if wanted in (thing.key, thing.id):
                raise InputError(f"{self.target} has no {thing.name} left that can be salvaged.", "item")
        raise InputError(unknown("item", self.item, dict.fromkeys(thing.id for thing in everything)), "item")

    def _mechanic(self, board: Board) -> Occupant:
        """The fight is over, so the stunned have come round."""
        if self.repair is not None:
            check_range("repair", self.repair, 0, MAX_SKILL)
            return new_occupant("The mechanic", board.edition, skills=Index({"repair": self.repair}))
        crew = crew_of(board, self.car)
        living = [person for person in crew if person.state != "dead"] or list(crew)
        return replace(max(living, key=lambda person: person.skill("repair")), state="fine")
