"""What a visit should have stored and be showing, and the comparison of that with the browser."""

import json
import os
import re
import time
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import parse_qsl

from playwright.sync_api import Error

from ballistic import calculate, load_edition

SPEED, MANEUVERS, BUILDER, SAVES = "rules/speed", "rules/maneuvers", "garage/builder", "table/saves"
STARTER = "New car"
PATIENCE = int(os.environ.get("BALLISTIC_WAIT", "60"))


class Subject(NamedTuple):
    """A calculator: its chapter's example, the input to edit, a switch that it feels, and its headline's figure."""

    chapter: str
    example: dict
    input: str
    values: tuple
    switch: str
    figure: str


SUBJECTS = {
    "distance": Subject(SPEED, {"speed": 60}, "speed", (20, 40, 60, 100), "speed-table", "inches"),
    "braking": Subject(SPEED, {"speed": 80, "new_speed": 40}, "speed", (70, 75, 80), "bands", "difficulty"),
    "maneuver": Subject(MANEUVERS, {"speed": 60, "angle": 60}, "speed", (30, 40, 50, 60), "bands", "difficulty"),
    "pool": Subject(MANEUVERS, {"handling": 3, "reflex": 1, "blowouts": 1}, "blowouts", (0, 1, 2), "blowout", "dice"),
}
# Each switch's published reading, and the other one.
SWITCHES = {"speed-table": ("printed", "true-travel"), "bands": ("lower", "higher"), "blowout": ("one-die", "two-dice")}

STORE = """async (name) => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open(name));
  const store = database.transaction("values").objectStore("values");
  const [keys, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, place) => [key, texts[place]]));
}"""
PAGE = """() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const read = (root) => ({
    headline: root.querySelector(".headline")?.textContent,
    banner: root.querySelector(".house-rules").textContent,
    boxes: Object.fromEntries(all("input[type=text]", root).map((box) => [box.name, box.value])),
    garage: root.querySelector(".on-garage") && all("[data-name=load] b", root).map((name) => name.textContent),
  });
  return {
    address: location.href,
    busy: all("html[data-saving], [data-start][aria-busy], [data-calculator]:not([data-live])").length,
    screens: Object.fromEntries(all("[data-calculator]").map((root) => [root.dataset.calculator, read(root)])),
  };
}"""


@dataclass
class Address:
    """What a stay on a page remembers. The entries that jumps add to the history share one."""

    chapter: str
    inputs: dict = field(default_factory=dict)
    rules: dict | None = None
    saved: int | None = None


@dataclass
class Tab:
    """`borrowed` is a link's rules while they differ from the reader's, and `car` the builder's open save."""

    page: object
    history: list
    place: int = 0
    borrowed: dict | None = None
    car: int | None = None

    @property
    def address(self):
        return self.history[self.place]

    def push(self, address):
        self.place += 1
        self.history[self.place :] = [address]


class Model:
    """`garage` and `binned_cars` give each car's name by a number. Rules are the switches off their default."""

    def __init__(self, reader):
        self.reader = reader
        self.trail = []
        self.rules = {}
        self.garage = {}
        self.binned_rules = []
        self.binned_cars = {}
        self.tab = Tab(reader.page, [Address(SPEED)])
        self.tabs = [self.tab]

    def in_force(self, tab):
        return self.rules if tab.borrowed is None else tab.borrowed

    def value(self, tab, name):
        subject = SUBJECTS[name]
        return tab.address.inputs.get(name, subject.example[subject.input])

    def arrived(self):
        tab = self.tab
        address = tab.address
        tab.borrowed = None if address.rules == self.rules else address.rules
        unchanged = address.saved and self.garage.get(address.saved) == address.inputs["car"]
        tab.car = address.saved if unchanged else None

    def touched(self, name):
        """Any tap on a calculator writes it into the address."""
        tab = self.tab
        tab.address.inputs.setdefault(name, self.value(tab, name) if name in SUBJECTS else STARTER)
        tab.address.rules = tab.borrowed
        tab.address.saved = tab.car

    def own(self, rules):
        self.rules = rules
        for tab in self.tabs:
            if tab.borrowed == rules:
                tab.borrowed = None
            tab.address.rules = tab.borrowed

    def check(self):
        """Saves and other tabs follow a moment later, so this waits for agreement."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                for tab in self.tabs:
                    self.compare_page(tab)
                return self.compare_store()
            except (AssertionError, Error) as error:
                if time.monotonic() > deadline:
                    error.add_note(f"After: {', '.join(self.trail)}")
                    raise
                self.tab.page.wait_for_timeout(25)

    def compare_store(self):
        path = "/" + self.reader.url.split("/", 3)[3]
        store = {key: json.loads(text) for key, text in self.tab.page.evaluate(STORE, f"ballistic:{path}").items()}
        binned = [
            (key, json.loads(text))
            for entry in sorted(store)
            if entry.startswith("bin/")
            for key, text in store[entry]["texts"].items()
        ]
        assert store.get("house-rules", {"switches": {}})["switches"] == self.rules
        assert car_names(store.items()) == sorted(self.garage.values())
        assert car_names(binned) == sorted(self.binned_cars.values())
        assert [saved["switches"] for key, saved in binned if key == "house-rules"] == self.binned_rules

    def compare_page(self, tab):
        seen = tab.page.evaluate(PAGE)
        address = tab.address
        path, _, fragment = seen["address"].partition("#")
        pairs = dict(parse_qsl(fragment))
        assert not seen["busy"]
        assert path == f"{self.reader.url}book/{address.chapter}.html"
        assert switches_in(pairs.get("rules")) == address.rules
        assert ("car.saved" in pairs) == bool(address.saved)
        edition = load_edition().with_switches(self.in_force(tab))
        for name, screen in seen["screens"].items():
            banner = screen["banner"]
            assert banner.startswith("This link") == (tab.borrowed is not None)
            assert banner.startswith("Your house rules") == (tab.borrowed is None and bool(self.rules))
            if subject := SUBJECTS.get(name):
                value = self.value(tab, name)
                facts = calculate(name, edition, **subject.example | {subject.input: value})
                assert screen["boxes"][subject.input] == str(value)
                assert pairs.get(f"{name}.{subject.input}") == (str(value) if name in address.inputs else None)
                figure = f"{float(facts[subject.figure]):g}" if facts.get("allowed", True) else "Not allowed"
                assert re.findall(r"[\d.]+|Not allowed", screen["headline"])[:1] == [figure]
        if address.chapter == BUILDER:
            builder = seen["screens"]["car"]
            if builder["garage"] is None:
                assert builder["boxes"]["set:name"] == address.inputs.get("car", STARTER)
            else:
                assert sorted(builder["garage"]) == sorted(self.garage.values())


def switches_in(text):
    return None if text is None else dict(rule.split(":") for rule in text.split(",") if rule != "none")


def car_names(saves):
    return sorted(saved["car"]["name"] for key, saved in saves if key.startswith("cars/"))
