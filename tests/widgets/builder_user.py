"""Someone at the builder, who can use only the controls that its HTML offers."""

from html.parser import HTMLParser

from ballistic.apps.screens import open_screen
from ballistic.core.tables.parts import ZONES
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


class Controls(HTMLParser):
    """`taps` holds the (name, value) of every button, radio and menu option, and `boxes` each text box's text."""

    def __init__(self, html):
        super().__init__()
        self.taps, self.boxes, self.text, self.labels, self._menu, self._button = [], {}, "", {}, None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if "data-name" in given and "aria-disabled" not in given:
            self._button = given["data-name"], given["data-value"]
            self.taps.append(self._button)
        elif tag == "select":
            self._menu = given["name"]
        elif tag == "option":
            self.taps.append((self._menu, given["value"]))
        elif given.get("type") == "radio":
            self.taps.append((given["name"], given["value"]))
        elif given.get("type") == "checkbox":
            self.taps.append((given["name"], "no" if "checked" in given else "yes"))
        elif "name" in given and (tag == "textarea" or given.get("type") == "text"):
            self.boxes[given["name"]] = given.get("value")

    def handle_endtag(self, tag):
        if tag == "button":
            self._button = None

    def handle_data(self, text):
        self.text += text
        self.labels[self._button] = f"{self.labels.get(self._button, '')} {text}"


class User:
    def __init__(self, edition, host=None, fragment="", **inputs):
        self.host = host or MemoryHost()
        reader = ReaderState(edition, self.host)
        reader.follow(fragment)
        self.screen = open_screen("car", inputs, reader)
        self.screen.follow_link()
        self._seen = None

    @property
    def car(self):
        return self.screen.car

    @property
    def sees(self):
        self._seen = self._seen or Controls(self.screen.html(live=True))
        return self._seen

    def do(self, name, value=""):
        self.screen.effects.clear()
        self.screen.handle(name, str(value))
        self._seen = None
        return self

    def tap(self, name, value=""):
        assert (name, str(value)) in self.sees.taps
        return self.do(name, value)

    def type(self, name, text):
        assert name in self.sees.boxes
        return self.do("begin-typing").do(name, text)

    def choose(self, path, key):
        self.tap("pick", path)
        for shelf in [value for name, value in self.sees.taps if name == "shelf"]:
            if (f"choose:{path}", key) not in self.sees.taps:
                self.tap("shelf", shelf)
        return self.tap(f"choose:{path}", key)

    def open(self, path):
        return self if self.screen.place.opened == path else self.tap("open", path)

    def build(self, car):
        """Turn the car on the draft into this one."""
        self.type("set:name", car.name).type("set:notes", car.notes)
        for key in "body", "option", "layout", "chassis":
            if getattr(car, key):
                self.choose(key, getattr(car, key))
        for key in "suspension", "tires":
            self.choose(key, getattr(car, key).id)
            for modifier in getattr(car, key).modifiers:
                self.choose(f"{key}.modifiers", modifier)
        self.tap("tab", "power").fill("powerplant", car.powerplant).fill("upgrades", car.upgrades)
        if car.fuel:
            self.open("fuel").choose("fuel", car.fuel.id).adjust("fuel", car.fuel)
        for side in "front", "rear", "left", "right", "underbody":
            self.tap("tab", "armor").tap("facing", side).fill(f"armor.{side}", car.armor.get(side, ()))
            for key in "windows", "wheelguards":
                if entry := getattr(car, key).get(side):
                    self.choose(f"{key}.{side}", entry.id).adjust(f"{key}.{side}", entry)
        self.tap("tab", "parts")
        for key in *ZONES, "extras":
            self.fill(key, car.entries(key))
        self.tap("tab", "crew")
        for number, person in enumerate(car.crew):
            path = f"crew.{number}"
            (self.tap("recruit") if number else self).open(path).type(f"set:{path}.name", person.name)
            skills = [name for name in self.sees.boxes if ".skills." in name] if person.skills else []
            for name in sorted(skills, key=lambda name: name.split(".")[-1] not in person.skills):
                self.type(name, person.skills.get(name.split(".")[-1], 0))
            self.fill(f"{path}.gear", person.gear)
        return self

    def fill(self, path, entries):
        while ("open", f"{path}.0") in self.sees.taps:
            self.open(f"{path}.0").tap("remove", f"{path}.0")
        for number, entry in enumerate(entries):
            self.choose(f"{path}.new", entry.id).adjust(f"{path}.{number}", entry)
        return self

    def adjust(self, path, entry):
        self.open(path)
        for name in "count", "rof", "link", "armor":
            if f"set:{path}.{name}" in self.sees.boxes:
                self.type(f"set:{path}.{name}", getattr(entry, name))
        for name, value in ("at", entry.at), ("facing", entry.facing), ("in", entry.stored_in):
            if (f"set:{path}.{name}", value) in self.sees.taps:
                self.tap(f"set:{path}.{name}", value)
        if entry.insulated:
            self.tap(f"set:{path}.insulated", "yes")
        for modifier in entry.modifiers:
            self.choose(f"{path}.modifiers", modifier)
        for name in "ammo", "load", "holds":
            self.fill(f"{path}.{name}", getattr(entry, name))
        return self
