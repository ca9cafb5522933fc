"""A referee or a player at the league's widget, who can use only the controls that it shows."""

import base64

from ballistic.apps.screens import open_screen
from ballistic.widgets.links import Link
from ballistic.widgets.reader_state import ReaderState
from tests.widgets.arena_player import Site
from tests.widgets.builder_user import Controls


class User:
    def __init__(self, edition, host=None, address=""):
        self.edition = edition
        self.host = host or Site()
        reader = ReaderState(edition, self.host)
        reader.follow(address.partition("#")[2])
        self.screen = open_screen("league", {}, reader)
        self.screen.follow_link()

    @property
    def league(self):
        return self.screen.league

    @property
    def html(self):
        return self.screen.html(live=True)

    @property
    def sees(self):
        return Controls(self.html)

    @property
    def text(self):
        return self.sees.text

    def reloaded(self):
        return User(self.edition, self.host, f"#{Link({'league': dict(self.screen.link())})}")

    def send(self, name, value=""):
        self.screen.effects.clear()
        self.screen.handle(name, str(value))
        return self

    def press(self, *labels):
        """Tap the button that each label names, whatever small print follows it."""
        for label in labels:
            sees = self.sees
            named = {tap: " ".join(sees.labels.get(tap, "").split()) for tap in sees.taps}
            found = [tap for tap in named if named[tap] == label] or [t for t in named if named[t].startswith(label)]
            assert found, f"no {label} in {sees.text}"
            self.send(*found[0])
            assert not (self.screen.refusal or (self.screen.inside and self.screen.inside.refusal)), self.text
        return self

    def set(self, name, value):
        sees = self.sees
        assert name in sees.boxes or (name, str(value)) in sees.taps, f"no {name} in {sees.taps}"
        return self.send(name, value)

    def fill(self, **values):
        for name, value in values.items():
            self.set(f"set:{name}", value)
        return self

    def upload(self, text, file="league.json"):
        return self.send("import", f"{base64.b64encode(text.encode()).decode()}:{file}")

    def found(self, *names, car="skeeter"):
        """A winner-takes-all league, whose figures do not depend on the edition's tuning."""
        self.press("New league").fill(name="Tuesday", format="printed", division="unlimited")
        self.fill(starting_cash=25000, hull_price=50).press("Start it", "Back")
        for name in names:
            self.press("Add a driver").fill(name=name).press("Add").fill(design=car).press("Pay")
        return self

    def driver(self, name):
        self.send("go", "standings")
        return self.set("go", f"driver-{self.league.driver(name).id}")

    def cash(self, name):
        return self.league.driver(name).cash

    def on_paper(self, **results):
        """Each driver's fields, in order of place. `lost` goes by label."""
        self.send("go", "standings").press("Fight").set("where", "paper").press("Enter the result")
        for place, (name, fields) in enumerate(results.items(), 1):
            key = self.league.driver(name).id
            self.set(f"set:place.{key}", place).press(name)
            labels = {field.label: field.name for field in self.screen.deal.inputs.values()}
            for field, value in fields.items():
                self.set(f"set:{labels.get(field) or f'{key}.{field}'}", value)
        return self.press("See the accounts", "Record")

    def end_fight(self, winner):
        """In the tracker."""
        if not self.screen.inside.fight.state.round:
            self.press("Roll for order")
            while ("die", "random") in self.sees.taps:
                self.press("Roll for me")
            self.press("Apply")
        return self.press("More", "End the fight").set("set:winner", winner).press("Apply")
