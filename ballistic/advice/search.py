"""Putting options together, to find the cars that no other beats on the chosen aims.

It rests on one thing: more power, or less weight, never slows a car.
"""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ballistic.advice.demands import AIMS
from ballistic.advice.options import Option
from ballistic.advice.shop import Frame
from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact
from ballistic.core.tables.parts import Part
from ballistic.core.work import Work
from ballistic.core.working import Term
from ballistic.garage.body import handling_dice
from ballistic.garage.ledger import Ledger
from ballistic.garage.performance import Tuning, column_for, overweight_steps, performance


class Stock(NamedTuple):
    """The options for one car. `plants` are by whether they are electric, and `armor` is by body."""

    equipment: Option
    frames: Sequence[Frame]
    plants: Mapping[bool, Sequence[Option]]
    running_gear: Sequence[Option]
    armor: Mapping[str, Sequence[Option]]


class Point(NamedTuple):
    """A whole car's options, and its figures for the two aims."""

    aim: int
    against: int
    cost: Exact
    option: Option


class _Plating:
    """Armor options that drive alike, most wanted first."""

    def __init__(self, options: list[Option], *, aimed: bool) -> None:
        self.options = sorted(options, key=lambda option: (-option.armor * aimed, option.cost))
        self.prices = sorted({option.cost for option in options})
        self.effects = options[0]._replace(cost=0, weight=0, armor=0, picks=())
        self._ladders: dict[int, list[Option]] = {}

    def within(self, money: Exact) -> list[Option]:
        """The most wanted that this buys, then the most wanted that is lighter, and so on."""
        if (bracket := bisect_right(self.prices, money)) not in self._ladders:
            ladder = self._ladders[bracket] = []
            for option in self.options:
                if option.cost <= money and (not ladder or option.weight < ladder[-1].weight):
                    ladder.append(option)
        return self._ladders[bracket]


class Search:
    """With the same aim twice it finds the one best car, and with none the cheapest."""

    def __init__(self, stock: Stock, budget: int, aims: Sequence[str], least: Mapping[str, int], edition: Edition):
        self.stock = stock
        self.budget = budget
        self.edition = edition
        self.aims = [list(AIMS).index(aim) for aim in aims]
        self.least = [least.get(aim, 0) for aim in AIMS]
        self.front: list[Point] = []
        self._armor_aimed = "armor" in aims
        self._strict = edition.switch("overweight") == "forbidden"
        self._band, self._dice = cache(self._weight_band), cache(self._handling_dice)
        self._speeds: dict[object, tuple[int, int] | None] = {}

    def run(self) -> Work[list[Point]]:
        """Gives the cheapest car for each unbeaten pair of figures, best `aim` first."""
        stock = self.stock
        platings = cache(self._platings)
        for done, frame in enumerate(stock.frames):
            yield Fraction(done, len(stock.frames))
            for plating in platings(frame.body):
                kept = plating.effects.plus(stock.equipment)
                for factors in dict.fromkeys(gear.factors for gear in stock.running_gear):
                    gears = [gear.plus(kept) for gear in stock.running_gear if gear.factors == factors]
                    self._try_frame(frame, gears, plating)
        return sorted(self.front, reverse=True)

    def _platings(self, body: str) -> list[_Plating]:
        alike: dict[object, list[Option]] = {}
        for one in self.stock.armor[body]:
            if one.armor >= self.least[-1]:
                alike.setdefault((one.top_speed, one.acceleration, one.handling, one.factors), []).append(one)
        return [_Plating(options, aimed=self._armor_aimed) for options in alike.values()]

    def _try_frame(self, frame: Frame, gears: list[Option], plating: _Plating) -> None:
        # No real running gear beats one that has the best of each, so what fails with this one is not worth trying.
        ideal = gears[0]._replace(
            cost=min(gear.cost for gear in gears),
            weight=min(gear.weight for gear in gears),
            top_speed=max(gear.top_speed for gear in gears),
            acceleration=max(gear.acceleration for gear in gears),
            handling=max(gear.handling for gear in gears),
        )
        for electric, plants in self.stock.plants.items():
            for plant in plants:
                if plant.spaces <= frame.bay:
                    powered = frame.option.plus(plant)
                    if self._could_win(powered.plus(ideal), frame, plating, electric):
                        for gear in gears:
                            self._try_armor(powered.plus(gear), frame, plating, electric)

    def _could_win(self, bare: Option, frame: Frame, plating: _Plating, electric: bool) -> bool:
        """Would it be worth having, if its armor were at once the best, the lightest and the cheapest?"""
        ladder = plating.within(self.budget - bare.cost)
        if not ladder or not (speeds := self._speed(bare, ladder[-1], frame, electric)):
            return False
        figures = (*speeds, self._dice(bare.handling), ladder[0].armor)
        return self._unbeaten(figures, bare.cost + plating.prices[0]) is not None

    def _try_armor(self, bare: Option, frame: Frame, plating: _Plating, electric: bool) -> None:
        if not self._could_win(bare, frame, plating, electric):
            return
        ladder = plating.within(self.budget - bare.cost)
        slower = None
        fastest = self._speed(bare, ladder[-1], frame, electric)
        for armor in ladder:
            speeds = self._speed(bare, armor, frame, electric)
            if speeds and speeds != slower:
                cost = bare.cost + armor.cost
                if aims := self._unbeaten((*speeds, self._dice(bare.handling), armor.armor), cost):
                    self.front = [old for old in self.front if old.aim > aims[0] or old.against > aims[1]]
                    self.front.append(Point(*aims, cost, bare._replace(picks=bare.picks + armor.picks)))
            if speeds == fastest:
                return
            slower = speeds

    def _unbeaten(self, figures: tuple[int, int, int, int], cost: Exact) -> tuple[int, int] | None:
        """The figures for the aims, if they meet the minimums and no car so far is as good."""
        for figure, least in zip(figures, self.least, strict=True):
            if least and figure < least:
                return None
        aim, against = (figures[self.aims[0]], figures[self.aims[1]]) if self.aims else (0, 0)
        for first, second, price, _ in self.front:
            if first >= aim and second >= against and (first > aim or second > against or price <= cost):
                return None
        return aim, against

    def _speed(self, bare: Option, armor: Option, frame: Frame, electric: bool) -> tuple[int, int] | None:
        """Top speed and acceleration, or None if the car may not or cannot move."""
        weight = math.ceil(bare.weight + armor.weight)
        if self._strict and weight > frame.max_weight:
            return None
        band = self._band(weight, frame.max_weight)
        key = bare.power, bare.top_speed, bare.acceleration, bare.factors, electric, band
        if key not in self._speeds:
            bonuses = (Term("", bare.top_speed, ""),), (Term("", bare.acceleration, ""),)
            tuning = Tuning(frame.max_weight, electric, *bonuses, tuple(Term("", f, "") for f in bare.factors))
            goes = performance(bare.power, weight, tuning, self.edition)
            self._speeds[key] = (goes.top_speed.total, goes.acceleration.total) if goes.moves else None
        return self._speeds[key]

    def _weight_band(self, weight: int, max_weight: int) -> tuple[int, bool, int]:
        """All that performance takes from weight."""
        top = column_for(weight, self.edition).up_to
        return top, weight > top, overweight_steps(weight, max_weight, self.edition)

    def _handling_dice(self, bonus: int) -> int:
        ledger = Ledger({})
        ledger.own("", Part(name="", summary="", handling=bonus), "")
        return handling_dice(ledger, self.edition, dirt=False).total
