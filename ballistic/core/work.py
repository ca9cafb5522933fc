"""Long work that can be done a little at a time: a generator that yields the share done, and returns the result."""

from collections.abc import Generator
from fractions import Fraction
from typing import TypeVar

T = TypeVar("T")
Work = Generator[Fraction, None, T]


def finish(work: Generator[object, None, T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result


def stretch(work: Work[T], start: Fraction, end: Fraction) -> Work[T]:
    """The same work, as the part of a longer job from `start` to `end`."""
    while True:
        try:
            yield start + (end - start) * next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
