"""Exact distributions of long sums, as polynomials whose coefficients count the ways to reach each total."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import gcd, lcm
from operator import mul

Ways = tuple[int, ...]


def ways_of(chances: Mapping[int, Fraction]) -> Ways:
    """The smallest whole numbers in the proportions of `chances`, for each total from 0 up."""
    scale = lcm(*(chance.denominator for chance in chances.values()))
    return tuple(int(chances.get(total, 0) * scale) for total in range(max(chances) + 1))


def sum_of(parts: Mapping[Ways, int]) -> Ways:
    """The distribution of a sum that has each part in it that many times.

    The product F of the powers P**n has F'/F = the sum of n * P'/P. Writing that sum as A/B gives B * F' = A * F, so
    each coefficient of F follows from a few before it, and no long polynomials are ever multiplied.
    """
    lowest = 0
    length = 0
    first = 1
    above: Ways = ()
    below: Ways = (1,)
    stride = gcd(*(total for ways in parts for total, count in enumerate(ways) if count)) or 1
    for ways, times in parts.items():
        totals = [total for total, count in enumerate(ways[::stride]) if count]
        part = ways[::stride][totals[0] : totals[-1] + 1]
        lowest += totals[0] * times
        length += (len(part) - 1) * times
        first *= part[0] ** times
        slope = tuple(times * power * count for power, count in enumerate(part))[1:]
        above = tuple(map(sum, zip(_product(above, part), _product(slope, below), strict=True)))
        below = _product(below, part)
    counts = [first]
    slopes = [0]
    reach = len(above)
    for total in range(1, length + 1):
        gained = _dot(above, reversed(counts[-reach:]))
        slopes.append((gained - _dot(below[1:], reversed(slopes[-reach:]))) // below[0])
        counts.append(slopes[-1] // total)
    spread = [0] * ((lowest + length) * stride + 1)
    spread[lowest * stride :: stride] = counts
    return tuple(spread)


def _dot(one: Iterable[int], other: Iterable[int]) -> int:
    """The sum of their products. This is the inner loop of every volley's odds, and `map` keeps it out of Python."""
    return sum(map(mul, one, other))


def _product(one: Ways, other: Ways) -> Ways:
    counts = [0] * (len(one) + len(other) - 1)
    for low, first in enumerate(one):
        for high, second in enumerate(other):
            counts[low + high] += first * second
    return tuple(counts)
