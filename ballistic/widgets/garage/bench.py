"""The design being worked on, with its undo history and its place in the garage."""

from collections import deque

from ballistic.garage.reading import checked
from ballistic.widgets.desk import Desk
from ballistic.widgets.garage.store import Design, key_of, new_id, save_text
from ballistic.widgets.host import CONFLICT, Slot

_UNDO_STEPS = 200


class Bench:
    """A design has no `id`, and takes no room in the garage, until it is changed or saved."""

    def __init__(self, design: Design, desk: Desk, car_id: str = "") -> None:
        self.design, self.desk, self.id = design, desk, car_id
        self.past: deque[Design] = deque(maxlen=_UNDO_STEPS)
        self.future: deque[Design] = deque()
        self._slot = Slot(desk.host, key_of(car_id), self._report) if car_id else None
        self._typing = self._warning = ""

    @property
    def problem(self) -> str:
        """Why the last save failed."""
        return self._slot.problem if self._slot else ""

    @property
    def outdated(self) -> bool:
        """Whether another tab has changed or deleted the save since this design was put there."""
        slot = self._slot
        return bool(slot and not slot.saving and not slot.problem and slot.stored != self.desk.host.load(slot.key))

    def change(self, design: Design, typing: str = "") -> None:
        """Changes that come one after another from `typing` in one box are undone together."""
        design = design._replace(car=checked(design.car, self.desk.edition))
        if design == self.design:
            return
        text = save_text(design, self.desk.edition)
        if not typing or typing != self._typing:
            self.past.append(self.design)
        self.future.clear()
        self.design, self._typing = design, typing
        self._write(text)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def save(self) -> None:
        self._write(save_text(self.design, self.desk.edition))

    def _travel(self, to: deque[Design], behind: deque[Design]) -> None:
        if to:
            behind.append(self.design)
            self.design, self._typing = to.pop(), ""
            self.save()

    def _write(self, text: str) -> None:
        if not self._slot:
            self.id = new_id()
            self._slot = Slot(self.desk.host, key_of(self.id), self._report)
        self._slot.save(text)

    def _report(self) -> None:
        desk, name = self.desk, f"“{self.design.name}”"
        if self.problem == CONFLICT:
            desk.notice = f"{name} was changed in another tab. Your version is now a separate car, so both are kept."
            self._slot, old = None, self.id
            self.save()
            if (address := desk.linked.get("car", {})).get("saved") == old:
                desk.share("car", address | {"saved": self.id})
        elif self.problem:
            self._warning = f"{name} was not saved: {self.problem}. Any earlier save is kept. Download this version."
            desk.notice = self._warning
        elif desk.notice == self._warning:
            desk.notice = ""
        desk.redraw()
