"""Where the reader is in the builder. Nothing here changes the car."""

from ballistic.apps.builder.tabs import TABS
from ballistic.core.structure import read_choice
from ballistic.core.tables.parts import FACINGS
from ballistic.garage.editing import split
from ballistic.widgets.screen import Screen

TAB_NAMES = (*TABS, "garage")
# The tuner and the trial are reached from the Body tab, as a phone has no room for another tab.
PAGES = (*TAB_NAMES, "tune", "trial")


class Place:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.tab = "body"
        self.facing = "front"
        self.opened = self.picking = self.shelf = self.showing = ""
        # Whether the reader has left the tabs for the tuner or the trial. A chapter may also begin there.
        self.left_tabs = False

    def act(self, action: str, value: str) -> bool:
        """False if the action is not one that only changes what is shown."""
        match action:
            case "tab":
                self.tab = read_choice(value, PAGES)
                self.left_tabs = self.tab not in TAB_NAMES
                self.close()
                self.screen.reveal(".top")
            case "facing":
                self.tab = "armor"
                self.facing = read_choice(value, FACINGS)
                self.close()
                self.focus('[name="facing"]:checked')
            case "open":
                self.close(split(value)[0] if f"{self.opened}.".startswith(f"{value}.") else value)
            case "pick":
                self.picking = "" if value == self.picking else value
                self.shelf = ""
                self.focus(".picker" if self.picking else f'[data-name="pick"][data-value="{value}"]')
                self.screen.reveal(".picker [aria-current]")
            case "faults":
                self.screen.reveal('[data-key="faults"]')
            case "shelf":
                self.shelf = value
            case "show":
                self.showing = "" if value == self.showing else value
            case _:
                return False
        return True

    def close(self, leaving: str = "") -> None:
        self.opened = leaving
        self.picking = ""
        self.shelf = ""
        self.showing = ""

    def reveal(self, path: str, *, opened: bool) -> None:
        self.close(path if opened else split(path)[0])
        self.focus(f'[data-name="open"][data-value="{path}"]')

    def focus(self, selector: str) -> None:
        self.screen.effects.append({"focus": selector})
