"""The form for each kind of entry, but for a fight's."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from ballistic.apps.league.deal import Deal
from ballistic.calculators.kit.cars import car_named
from ballistic.calculators.kit.inputs import UNLIMITED, Choice, Flag, Input, Menu, Number, Text
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError, Unchosen
from ballistic.core.house_rules import HouseRules
from ballistic.core.lookup import names_of
from ballistic.core.markup import Content, tag
from ballistic.core.numbers import percent, yen
from ballistic.core.tables.leagues import Format
from ballistic.crew.occupant import MAX_SKILL
from ballistic.crew.skills import skill_chance
from ballistic.garage.car import Car
from ballistic.garage.link import link_code
from ballistic.garage.sheet import work_out
from ballistic.league import entries, links, workshop
from ballistic.league.entries import Entry
from ballistic.league.jobs import Job, jobs
from ballistic.league.state import over_the_cap
from ballistic.widgets import house_rules
from ballistic.widgets.controls import button
from ballistic.widgets.events import DieKey, Set, Step
from ballistic.widgets.saved_cars import read_garage, samples

COMPUTERS = {"rookie": "Rookie", "veteran": "Veteran"}
_MOST_RIVALS = 7
_FIGURES = {"starting_cash": "Starting money", "floor": "Floor for the broke", "hull_price": "Hull repair, each HP"}


class Rules(Deal):
    """The league's name and rules. A `new` league may have computer rivals."""

    title = "Name and rules"
    verb = "Save"
    new = False

    def fields(self) -> Iterator[Input]:
        now = self._now
        base = self._base
        yield Text("name", "League's name", "" if self.new else now.name)
        if self.new:
            yield Number("rivals", "Computer rivals", 0, 0, _MOST_RIVALS)
            yield Menu(
                "level", "Their skill", "rookie", COMPUTERS, narrow=True, when=lambda _: self.text("rivals") != "0"
            )
        formats = {"": now.format.name} | {key: it.name for key, it in self._formats.items() if it != now.format}
        yield Menu("format", "Format", "", formats, narrow=True)
        yield Menu("division", "Division", now.division, names_of(base.divisions), narrow=True)
        for name, label in _FIGURES.items():
            yield Number(name, label, getattr(base, name), step=50 if "hull" in name else 1000, unit="¥", group="Money")
        healing = {"yes": "Paid for", "no": "Free"}
        yield Choice("healing", "Healing", base.pays_healing, healing, group="Money")
        if self.reader.rules != self._rules:
            yield Flag("take-rules", "Use this device's house rules")

    @property
    def _now(self) -> entries.Rules:
        return self.old if isinstance(self.old, entries.Rules) else self.league.with_rules()

    @property
    def _rules(self) -> HouseRules:
        return HouseRules(self._now.switches, self._now.file)

    @property
    def _chosen_rules(self) -> HouseRules:
        return self.reader.rules if self.texts.get("take-rules") == "yes" else self._rules

    @property
    def _formats(self) -> dict[str, Format]:
        return dict(self.reader.edition.leagues.formats.items())

    @property
    def _base(self) -> Format:
        return self._formats.get(self.texts.get("format", ""), self._now.format)

    def extras(self) -> Content:
        rules = self._chosen_rules
        known = [name for name in rules.switches if name in self.reader.published.rulings]
        edition = self.reader.published.with_switches({name: rules.switches[name] for name in known})
        named = "; ".join(filter(None, [rules.name, *(house_rules.described(name, edition) for name in known)]))
        return tag("p.note", self._base.summary, f" House rules: {named or 'none'}.")

    def entry(self, dice: Dice) -> Entry:
        if self.new:
            self.number("rivals")
        figures = {name: self.number(name) for name in _FIGURES}
        rules = replace(self._base, pays_healing=self.on("healing"), **figures)  # type: ignore[arg-type]
        name = self.named("name", "Give it a name.")
        return self.league.with_rules(name, rules, self.text("division"), self._chosen_rules)


class Join(Deal):
    title = "A new driver"
    verb = "Add"

    def fields(self) -> Iterator[Input]:
        old = self.old if isinstance(self.old, entries.Join | entries.Replace) else None
        gear = self.league.edition.gear
        levels = old.skills if old else gear.person.default_skills
        yield Text("name", "Driver's name", old.name if old else "")
        for key, skill in gear.skills.items():
            yield Number(f"skill.{key}", skill.name, levels.get(key, 0), 0, MAX_SKILL)
        if not self.driver:
            seats = {"": "A person", **{key: f"The computer: {name}" for key, name in COMPUTERS.items()}}
            yield Menu("computer", "Played by", old.computer if isinstance(old, entries.Join) else "", seats)

    def entry(self, dice: Dice) -> Entry:
        name = self.named("name", "Give them a name.")
        skills = {key: self.number(f"skill.{key}") for key in self.league.edition.gear.skills}
        if self.driver:
            return workshop.replace_driver(self.league, self.driver, name, skills)
        return workshop.join(self.league, name, skills, self.text("computer"))


class OnCar(Deal):
    """A form about one of the driver's cars."""

    @property
    def car(self) -> int:
        cars = {str(car.id): car.id for car in self.who.cars}
        if not cars:
            raise InputError(f"{self.who.name} has no car.")
        return cars.get(self.texts.get("car", str(getattr(self.old, "car", ""))), self.who.cars[0].id)

    def fields(self) -> Iterator[Input]:
        if len(self.who.cars) > 1:
            yield Menu("car", "Car", self.car, {str(car.id): car.design.name for car in self.who.cars})


class Buy(Deal):
    title = "Buy a car"
    verb = "Buy it"

    def fields(self) -> Iterator[Input]:
        options = {"": "Your garage and the samples…", **self._for_sale}
        plain = self.old.design.code if isinstance(self.old, entries.Buy) else ""
        options.setdefault(self.texts.get("design", plain), "The design below")
        yield Menu("design", "Car", plain, options)
        yield Text("link", "Or paste its link", spoken="Paste a car's link")

    @cached_property
    def _for_sale(self) -> dict[str, str]:
        """The reader's cars by link code, then the samples by id, each cheapest first."""
        edition = self.league.edition
        saved = {link_code(it.car, edition): it for it in read_garage(self.reader.host, edition).designs.values()}
        labels = {}
        for cars in saved, samples(edition):
            prices = {key: _price(it.car, edition) for key, it in cars.items()}
            for key in sorted(prices, key=prices.__getitem__):
                over = over_the_cap(cars[key].name, prices[key], self.league.state.current_division)
                labels[key] = f"{cars[key].name}, {yen(prices[key])}{' (over the cap)' if over else ''}"
        return labels

    @property
    def design(self) -> str:
        """A sample's id or a link code."""
        link = self.texts.get("link", "").strip()
        pasted = re.search(r"car\.code=([^&]*)", link)
        return pasted[1] if pasted else link or self.text("design")

    @property
    def budget(self) -> int:
        return spendable(self.league.state.current_division.budget, int(self.who.cash))

    def take(self, event: Set | Step | DieKey) -> None:
        if isinstance(event, Set) and event.field == "design":
            self.texts.pop("link", "")
        super().take(event)

    def designed(self) -> Car:
        if not self.design:
            raise Unchosen(f"Choose a car for {self.who.name}, who has {yen(self.who.cash)}.")
        return car_named(self.design, self.league.edition)

    def extras(self) -> Content:
        return button("build", "", "Change it in the builder" if self.design else "Design one in the builder")

    def entry(self, dice: Dice) -> Entry:
        return workshop.buy(self.league, self.driver, self.designed())


@lru_cache(maxsize=2048)
def _price(car: Car, edition: Edition) -> int:
    return work_out(car, edition).cost


def spendable(cap: int | None, means: int) -> int:
    """The dearest car that both the division and the driver's money allow."""
    return max(means if cap is None else min(cap, means), 0)


class Refit(OnCar, Buy):
    title = "Refit"
    verb = "Refit it"

    def fields(self) -> Iterator[Input]:
        used = self.old.used if isinstance(self.old, entries.Refit) else ()
        for key, part in self.who.stock.items():
            yield ticked(f"part.{key}", f"Fit from stock: {part.name}", key in used)

    @property
    def design(self) -> str:
        plain = self.old if isinstance(self.old, entries.Refit) else self.who.car(self.car)
        return self.texts.get("design", plain.design.code)

    @property
    def budget(self) -> int:
        price = self.who.car(self.car).design.price
        return spendable(self.league.state.current_division.budget, price + int(self.who.cash))

    def entry(self, dice: Dice) -> Entry:
        parts = [key for key in self.who.stock if self.on(f"part.{key}")]
        return workshop.refit(self.league, self.driver, self.car, self.designed(), parts, dice)


class TakeBack(Deal):
    title = "A player's car"
    verb = "Accept it"

    def entry(self, dice: Dice) -> Entry:
        return links.take_back(self.league, self.texts.get("code", ""))


class Sell(OnCar):
    title = "Sell a car"
    verb = "Sell"

    def entry(self, dice: Dice) -> Entry:
        return workshop.sell(self.league, self.driver, self.car)


class Repair(OnCar):
    title = "Repairs"

    def fields(self) -> Iterator[Input]:
        yield from super().fields()
        old = self.old if isinstance(self.old, entries.Repair) else None
        rolled = bool(old and old.notes)
        rolling = self.texts.get("rolling", "yes" if rolled else "no") == "yes"
        for job in jobs(self.league, self.driver, self.car):
            done = not old or f"{old.car}:{job.key}" in old.failed or any(key in old.mended for key in job.mends)
            yield ticked(f"job.{job.key}", f"{job.label}, {yen(job.price)}{self._odds(job) if rolling else ''}", done)
        yield ticked("rolling", "No garage: each job takes a Repair check", rolled)

    def _odds(self, job: Job) -> str:
        check = workshop.check_for(self.league, self.driver, self.car, job.difficulty)
        return f" (D{job.difficulty}, {percent(skill_chance(check))})"

    def entry(self, dice: Dice) -> Entry:
        needed = jobs(self.league, self.driver, self.car)
        chosen = [job.key for job in needed if self.on(f"job.{job.key}")]
        if needed and not chosen:
            raise Unchosen("Tick what is to be done.")
        return workshop.repair(self.league, self.driver, self.car, chosen, dice if self.on("rolling") else None)


class SellPart(Deal):
    title = "Sell salvage"
    verb = "Sell"

    def fields(self) -> Iterator[Input]:
        old = self.old
        plain = next(iter(old.used + old.failed), "") if isinstance(old, entries.Repair) else getattr(old, "part", "")
        yield Menu("part", "Part", plain, names_of(self.who.stock))

    def entry(self, dice: Dice) -> Entry:
        return workshop.sell_part(self.league, self.driver, self.text("part"))


class Fit(OnCar, SellPart):
    title = "Fit salvage"
    verb = "Enter it"

    def fields(self) -> Iterator[Input]:
        yield from SellPart.fields(self)
        yield from OnCar.fields(self)

    def entry(self, dice: Dice) -> Entry:
        return workshop.fit(self.league, self.driver, self.car, self.text("part"), dice)


class Heal(Deal):
    title = "The doctor"
    verb = "Heal"

    def fields(self) -> Iterable[Input]:
        return [Number("wounds", "Wounds to heal", getattr(self.old, "wounds", self.who.wounds), 1, self.who.wounds)]

    def entry(self, dice: Dice) -> Entry:
        return workshop.heal(self.league, self.driver, self.number("wounds") if self.who.wounds else None)


class Train(Deal):
    title = "Raise a skill"
    verb = "Raise it"

    def fields(self) -> Iterator[Input]:
        skills = self.league.edition.gear.skills
        options = {key: f"{skill.name}, now {self.who.skills.get(key, 0)}" for key, skill in skills.items()}
        yield Menu("skill", "Skill", getattr(self.old, "skill", next(iter(skills))), options)

    def entry(self, dice: Dice) -> Entry:
        return workshop.train(self.league, self.driver, self.text("skill"))


class Adjust(Deal):
    title = "An adjustment"
    _COUNTS = ("fame", "kills", "points", "experience")

    def fields(self) -> Iterator[Input]:
        old = self.old if isinstance(self.old, entries.Adjust) else None
        yield Text("label", "What for", old.title if old else "")
        yield Number("cash", "Cash to add", old.total if old else 0, -UNLIMITED, step=100, unit="¥")
        for name in self._COUNTS:
            yield Number(name, f"{name.title()} to add", getattr(old, name, 0), -UNLIMITED)

    def entry(self, dice: Dice) -> Entry:
        label = self.named("label", "Say what it is for: a fee, a bet, a fine or a sale. A minus sign takes away.")
        counts = {name: self.number(name) for name in self._COUNTS}
        return workshop.adjust(self.league, self.driver, label, self.number("cash"), **counts)


def ticked(name: str, label: str, on: bool, group: str = "") -> Flag:
    flag = Flag(name, label, group=group)
    flag.plain = on
    return flag
