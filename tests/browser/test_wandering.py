"""A reader wanders at random in two tabs. After every step the store and both pages must agree with a simple model."""

import random
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget
from tests.browser.visit_model import BUILDER, MANEUVERS, SAVES, SPEED, STARTER, SUBJECTS, SWITCHES, Address, Model, Tab


class Walk(Model):
    """The steps are the methods in `STEPS`. Each acts on the front tab, and changes the model to match."""

    def __init__(self, reader, seed):
        super().__init__(reader)
        self.random = random.Random(seed)
        self.numbers = count(1)
        reader.open(SPEED, "distance")

    def step(self, name):
        self.trail.append(name)
        getattr(self, name)()
        self.check()

    # Getting about

    def swap(self, go):
        """Do something that replaces the page, and wait until it has."""
        page = self.tab.page
        page.locator("main").evaluate("main => (main.dataset.left = '')")
        go()
        expect(page.locator("main:not([data-left])")).to_be_attached()

    def follow(self, link):
        chapter = link.evaluate("link => link.href").removeprefix(f"{self.reader.url}book/").partition(".html")[0]
        if chapter == self.tab.address.chapter:
            link.evaluate("link => link.click()")
            self.tab.push(self.tab.address)
        else:
            self.swap(lambda: link.evaluate("link => link.click()"))
            self.tab.push(Address(chapter))
            self.arrived()

    def go_to(self, *chapters):
        if self.tab.address.chapter not in chapters:
            links = self.tab.page.locator("#contents a")
            wanted = f"{self.reader.url}book/{self.random.choice(chapters)}.html"
            self.follow(links.nth(links.evaluate_all("links => links.map((link) => link.href)").index(wanted)))
            self.check()

    def calculator(self):
        self.go_to(SPEED, MANEUVERS)
        here = [name for name, subject in SUBJECTS.items() if subject.chapter == self.tab.address.chapter]
        name = self.random.choice(here)
        return name, Widget(self.tab.page, name).live()

    def follow_any(self, selector):
        """A link to the section that the address names already would add nothing to the history."""
        links = self.tab.page.locator(selector)
        section = re.split("#|&at=", self.tab.page.url)[-1]
        labels = links.evaluate_all("links => links.map((link) => link.hash.slice(1))")
        self.follow(
            links.nth(self.random.choice([at for at, label in enumerate(labels) if label not in ("", section)]))
        )

    def turn(self):
        self.go_to(self.random.choice([to for to in (SPEED, MANEUVERS, BUILDER) if to != self.tab.address.chapter]))

    def jump(self):
        self.go_to(SPEED, MANEUVERS)
        self.follow_any("#contents a[href*='#']")

    def follow_rule(self):
        name, _ = self.calculator()
        self.follow_any(f"[data-calculator={name}] [data-key=working] a[href]")

    def travel(self, steps):
        tab = self.tab
        left = tab.address
        if not 0 <= tab.place + steps < len(tab.history):
            return
        tab.place += steps

        def go():
            entry = tab.page.evaluate("navigation.currentEntry.key")
            tab.page.evaluate("steps => void setTimeout(() => history.go(steps))", steps)
            tab.page.wait_for_function("entry => navigation.currentEntry.key !== entry", arg=entry)

        # An address with no inputs is loaded afresh, for its examples.
        if tab.address.chapter != left.chapter or (tab.address is not left and not tab.address.inputs):
            self.swap(go)
        else:
            go()
        if tab.address is not left:
            self.arrived()

    def back(self):
        self.travel(-1)

    def forward(self):
        if self.tab.place + 1 == len(self.tab.history):
            self.back()
            self.check()
        self.travel(1)

    def reload(self):
        self.tab.page.reload()
        self.arrived()

    def other_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(Tab(self.reader.context.new_page(), [Address(MANEUVERS)]))
            self.reader.visit(MANEUVERS, self.tabs[1].page)
        self.tab = self.tabs[self.tab is self.tabs[0]]
        self.tab.page.bring_to_front()

    # Calculators, rules and links

    def edit(self):
        name, widget = self.calculator()
        subject = SUBJECTS[name]
        value = self.random.choice([value for value in subject.values if value != self.value(self.tab, name)])
        widget.set(subject.input, value)
        self.tab.address.inputs[name] = value
        self.touched(name)

    def switch(self):
        name, widget = self.calculator()
        switch = SUBJECTS[name].switch
        published, other = SWITCHES[switch]
        chosen = {} if switch in self.in_force(self.tab) else {switch: other}
        widget.set(f"house-rule:{switch}", chosen.get(switch, published))
        if self.tab.borrowed is not None:
            self.tab.borrowed = without(self.tab.borrowed, switch) | chosen
        self.own(without(self.rules, switch) | chosen)
        self.touched(name)

    def use_banner(self, undo=False):
        """Reset the reader's rules, or keep a link's."""
        name, widget = self.calculator()
        if self.tab.borrowed is None and not self.rules:
            self.switch()
            self.check()
        before = self.rules
        widget.tap("Reset" if self.tab.borrowed is None else "Keep these rules")
        self.binned_rules.append(before)
        self.own(self.tab.borrowed or {})
        self.touched(name)
        if undo:
            self.check()
            widget.tap("Undo")
            self.binned_rules[-1] = self.rules
            self.own(before)

    def undo_banner(self):
        self.use_banner(undo=True)

    def open_link(self):
        """Copy a link, do something else, and paste the link into whichever tab is then in front."""
        name, widget = self.calculator()
        link = widget.link()
        address = Address(self.tab.address.chapter, {name: self.value(self.tab, name)}, self.in_force(self.tab))
        self.step("switch")
        self.step(self.random.choice(["edit", "edit", "turn", "other_tab"]))
        if link != self.tab.page.url:
            self.tab.page.goto(link)
            self.tab.push(address)
            self.arrived()

    def use_my_rules(self):
        if self.tab.borrowed is None:
            self.step("open_link")
        if self.tab.borrowed is not None:
            name, widget = self.calculator()
            widget.tap("Use my rules")
            self.tab.borrowed = None
            self.touched(name)

    # Cars

    def builder(self, section):
        self.go_to(BUILDER)
        return Widget(self.tab.page, "car").set("tab", section)

    def edit_car(self):
        """A version that has since been changed or deleted elsewhere is saved as a new car."""
        builder = self.builder("body")
        tab = self.tab
        number = next(self.numbers)
        if self.garage.get(tab.car) != tab.address.inputs.get("car", STARTER):
            tab.car = number
        self.garage[tab.car] = tab.address.inputs["car"] = f"Car {number}"
        builder.set("set:name", self.garage[tab.car])
        self.touched("car")

    def delete_car(self, undo=False):
        if not self.garage:
            self.step("edit_car")
        car = self.random.choice(list(self.garage))
        builder = self.builder("garage").tap(f"Delete {self.garage[car]}")
        self.binned_cars[car] = self.garage.pop(car)
        if car == self.tab.car:
            self.tab.car = None
            self.tab.address.inputs["car"] = STARTER
        self.touched("car")
        if undo:
            self.check()
            builder.root.locator(".alerts").get_by_role("button", name="Undo").click()
            self.garage[car] = self.binned_cars.pop(car)

    def undo_delete(self):
        self.delete_car(undo=True)

    def bring_back(self):
        if not self.binned_cars:
            self.step("delete_car")
        self.go_to(SAVES)
        car = self.random.choice(list(self.binned_cars))
        self.garage[car] = self.binned_cars.pop(car)
        Widget(self.tab.page, "saves").tap(f"Bring back: Deleted “{self.garage[car]}”")


STEPS = (
    *("turn", "jump", "follow_rule", "back", "back", "back", "forward", "reload", "other_tab"),
    *("edit", "edit", "switch", "use_banner", "undo_banner", "open_link", "use_my_rules"),
    *("edit_car", "edit_car", "delete_car", "undo_delete", "bring_back"),
)


def without(rules, switch):
    return {name: choice for name, choice in rules.items() if name != switch}


def wander(reader, seed, rounds):
    """Each round takes every step, in a new order."""
    walk = Walk(reader, seed)
    for _ in range(rounds):
        for name in walk.random.sample(STEPS, len(STEPS)):
            walk.step(name)


def test_a_short_walk_loses_nothing_and_shows_nothing_stale(reader):
    wander(reader, seed=1, rounds=1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 6))
def test_a_long_walk_loses_nothing_and_shows_nothing_stale(reader, seed):
    wander(reader, seed, rounds=4)
