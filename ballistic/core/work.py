"""Long work that can be done a little at a time: a generator that yields the share done, and returns the result."""

from collections.abc import Callable, Generator, Iterable
from fractions import Fraction
from typing import TypeVar

T = TypeVar("T")
Old = TypeVar("Old")
New = TypeVar("New")
Work = Generator[Fraction, None, T]


def finish(work: Generator[object, None, T]) -> T:
    """Do all of the work now, and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result


def relay(work: Generator[Old, None, T], instead: Callable[[Old], Iterable[New]]) -> Generator[New, None, T]:
    """The same work and result. For each thing that it yields, this yields whatever `instead` makes of that."""
    while True:
        try:
            item = next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
        yield from instead(item)


def stretch(work: Work[T], start: Fraction, end: Fraction) -> Work[T]:
    """The same work, as the part of a longer job from `start` to `end`."""
    return relay(work, lambda share: [start + (end - start) * share])
