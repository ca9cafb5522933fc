"""A practice question. The rules package gives its answer and its working."""

from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random
from typing import NamedTuple

from ballistic.calculators import CHAPTERS
from ballistic.calculators.kit.answer import Line, Sum
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import listed, quoted
from ballistic.core.numbers import Exact, decimal
from ballistic.core.working import Step, Working

_OPTIONS = 4
_TRIES = 30


class Question(NamedTuple):
    text: str
    answer: str
    options: tuple[str, ...]
    working: Sequence[Line]


# It raises `InputError` if the rules forbid the numbers that it drew, and is then asked again.
Setter = Callable[[Random, Edition], Question]


def setters(chapter: str) -> Sequence[Setter]:
    """One function for each kind of question that a chapter asks."""
    if chapter not in CHAPTERS:
        raise InputError(f"there are no questions for the chapter {quoted(chapter)}", "chapter")
    found: Sequence[Setter] = import_module(f"ballistic.calculators.{CHAPTERS[chapter]}.questions").QUESTIONS
    return found


def draw(setter: Setter, seed: int, edition: Edition) -> Question | None:
    """None if house rules leave no such question to ask."""
    random = Random(seed)
    for _ in range(_TRIES):
        try:
            return setter(random, edition)
        except InputError:
            continue
    return None


def numeric(
    text: str,
    answer: Exact,
    working: Sequence[Line],
    random: Random,
    shown: str = "{}",
    *,
    step: int = 1,
    within: range | None = None,
) -> Question:
    """The options are a run of neighbors, with the answer anywhere in it. None is negative, unless `within` allows."""
    low, high = (within[0], within[-1]) if within else (0, answer + _OPTIONS * step)
    runs = [[answer + (place - right) * step for place in range(_OPTIONS)] for right in range(_OPTIONS)]
    run = random.choice([run for run in runs if low <= run[0] and run[-1] <= high] or runs)
    return Question(text, shown.format(decimal(answer)), tuple(shown.format(decimal(n)) for n in run), working)


def named(text: str, answer: str, names: Sequence[str], working: Sequence[Line], random: Random) -> Question:
    """A question whose options are the answer and a few of the other `names`, in their order."""
    others = [name for name in dict.fromkeys(names) if name != answer]
    chosen = {answer, *random.sample(others, min(len(others), _OPTIONS - 1))}
    return Question(text, answer, tuple(name for name in dict.fromkeys([*names, answer]) if name in chosen), working)


def faces_text(faces: Sequence[int]) -> str:
    """3, 1 and 6."""
    return listed([str(face) for face in faces])


def difficulty(text: str, working: Working[int], why: Step, random: Random) -> Question:
    """`why` says where the terms of the sum come from."""
    lines: list[Line] = [why, Sum("Difficulty", working)]
    return numeric(f"{text} What is the difficulty?", working.total, lines, random, "D{}")
