"""A referee at the fight tracker, whose taps are counted. Entering dice is not counted."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.reader import Widget

CHAPTER = "table/fight"


class Referee(Widget):
    def __init__(self, reader, page=None):
        reader.visit(CHAPTER, page)
        super().__init__(page or reader.page, "fight")
        self.reader, self.taps = reader, 0
        self.live()

    def saved(self):
        self.reader.saved()
        return self

    def press(self, *labels, within=None):
        """Tap the button that each label names, whatever small print follows it."""
        for label in labels:
            place = self.root.get_by_role("group", name=within, exact=True) if within else self.root
            exact = place.get_by_role("button", name=label, exact=True)
            named = exact if exact.count() else place.get_by_role("button", name=re.compile(f"^{re.escape(label)}"))
            named.first.click()  # by touch, two presses this quick would be a double tap
            self.taps += 1
            self.settled()
            assert not self.reader.scrolls_sideways()
        return self

    def fire(self, weapon, target, side):
        return self.press(weapon).press(side, within=target)

    @contextmanager
    def in_taps(self, allowed):
        before = self.taps
        yield self
        assert self.taps - before == allowed

    def start(self, **speeds):
        """The cars go in the order given. Each rolls 2 for reflexes, which earns no dice."""
        for car, speed in speeds.items():
            self.set("add", f"sample:{car}").set("set:speed", speed).press("Apply")
        roll_off = [6, 5, 4][: len(speeds)] if len(speeds) > 1 else []
        return self.press("Roll for order").roll(*[2] * len(speeds), *roll_off).press("Apply")

    def shows(self, *texts):
        for text in texts:
            expect(self.root).to_contain_text(text)
        return self

    def sheet_shows(self, car, *texts):
        return self.press(car, within="Turn order").shows(*texts).press("Back")

    def reopened(self):
        """Close the tab, and come back in a new one."""
        self.saved().page.close()
        self.reader.page = self.reader.context.new_page()
        return Referee(self.reader)
