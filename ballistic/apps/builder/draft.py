"""The design being worked on, with its undo history, its place in the garage, and what its fields do to it."""

from ballistic.apps.builder.history import History, history_key, read_history
from ballistic.apps.builder.previews import sheet_for
from ballistic.calculators.kit.inputs import Number
from ballistic.core import numbers
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.garage.car import Car
from ballistic.garage.editing import held, put, split, step_of
from ballistic.garage.reading import checked
from ballistic.widgets.host import CONFLICT, Slot
from ballistic.widgets.kept import Kept
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import Design, key_of, new_id, read_save, save_text

_LEAST = {"count": 1, "rof": 1, "armor": 0}


class Draft:
    """A design has no `id`, and takes no room in the garage, until it is changed or saved."""

    def __init__(self, design: Design, reader: ReaderState, car_id: str = "") -> None:
        self.design = design
        self.reader = reader
        self.id = car_id
        self.history = History("")
        self._slot: Slot | None = None
        self._warning = ""
        # The box that is being typed in, and how things stood before that began.
        self._typing = ""
        self._untyped = design, self.history
        if car_id:
            text = self._claim(car_id).stored or ""
            self.history = read_history(self._kept, text)

    @property
    def problem(self) -> str:
        """Why the last save failed."""
        return self._slot.problem if self._slot else ""

    @property
    def outdated(self) -> bool:
        """Whether another tab has changed or deleted the save since this design was put there."""
        slot = self._slot
        return bool(slot and not slot.saving and not slot.problem and slot.stored != self.reader.host.load(slot.key))

    def change(self, design: Design, typing: str = "") -> None:
        """Changes that come one after another from `typing` in one box are undone together."""
        edition = self.reader.edition
        design = design._replace(car=checked(design.car, edition))
        if design == self.design:
            return
        text = save_text(design, edition)
        if not typing or typing != self._typing:
            self._untyped = self.design, self._written()
        self._typing = typing
        before, history = self._untyped
        self._become(design, history if design == before else history.changed(text))

    def end_typing(self) -> None:
        self._typing = ""

    def take_back_typing(self, box: str) -> None:
        """On its way to being unreadable, "20.000" was 2 and then 20, and neither was meant."""
        if box == self._typing and self.design != self._untyped[0]:
            self._become(*self._untyped)

    def undo(self) -> None:
        if self.history.past:
            self._travel(self.history.undone())

    def redo(self) -> None:
        if self.history.future:
            self._travel(self.history.redone())

    def save(self) -> None:
        self.history = self._written()
        slot = self._slot or self._claim(new_id())
        slot.save(self.history.text)

    def _written(self) -> History:
        return self.history if self.history.text else History(save_text(self.design, self.reader.edition))

    def _travel(self, history: History) -> None:
        self._become(read_save(history.text, self.reader.edition), history)
        self.end_typing()

    def _become(self, design: Design, history: History) -> None:
        self.design = design
        self.history = history
        self.save()

    def _claim(self, car_id: str) -> Slot:
        self.id = car_id
        self._kept = Kept(self.reader, history_key(car_id), "this car's undo")
        self._slot = Slot(self.reader.host, key_of(car_id), self._report, self._landed)
        return self._slot

    def _landed(self) -> None:
        """The undo is stored only now, so that it delays no answer, and is never that of a version which lost."""
        if self.history.past or self.history.future:
            self.history.keep(self._kept)
        # The page's other panels list the garage. The builder's own shows this design already.
        if len(self.reader.watchers) > 1:
            self.reader.redraw()

    def _report(self) -> None:
        reader = self.reader
        name = f"“{self.design.name}”"
        if self.problem == CONFLICT:
            if reader.host.load(key_of(self.id)) is None:
                reader.notice = f"{name} was deleted in another tab. Your version is saved as a new car."
            else:
                reader.notice = f"{name} was changed in another tab. Yours is now a separate car, so both are kept."
            self._slot, old = None, self.id
            self.save()
            if (address := reader.linked.get("car", {})).get("saved") == old:
                reader.share("car", address | {"saved": self.id})
        elif self.problem:
            self._warning = f"{name} was not saved: {self.problem}. Download it to keep it."
            reader.notice = self._warning
        elif reader.notice == self._warning:
            reader.notice = ""
        reader.redraw()


def read_budget(text: str) -> int | None:
    if not text.strip(" ¥"):
        return None
    if (budget := numbers.read_whole(text)) < 0:
        raise InputError("A budget cannot be less than nothing")
    return budget


def with_setting(car: Car, path: str, text: str, edition: Edition) -> Car:
    """The car once `text` is typed or chosen in the field for `path`."""
    above, name = split(path)
    if split(above)[1] == "skills":
        levels = _skills(car, path, edition) | {name: _whole(text, 0)}
        # With no skills at all, a character would have the usual ones.
        return put(car, above, {key: level for key, level in levels.items() if level} or {name: 0})
    if name in _LEAST:
        return put(car, path, _whole(text, _LEAST[name]))
    if name == "insulated":
        return put(car, path, text == "yes")
    return put(car, path, None if name == "in" and not text else text)


def stepped(car: Car, path: str, steps: int, edition: Edition) -> Car:
    """After a tap on − or +. Ammunition goes by the box."""
    above, name = split(path)
    value = _skills(car, path, edition)[name] if split(above)[1] == "skills" else held(car, path)
    step = step_of(car, above, edition) if name == "count" else 1
    field = Number(path, name, value, _LEAST.get(name, 0), step=step)
    return with_setting(car, path, field.stepped(field.default, steps), edition)


def _skills(car: Car, path: str, edition: Edition) -> dict[str, int]:
    held(car, path)
    return dict(sheet_for(car, edition).crew[int(path.split(".")[1])].skills)


def _whole(text: str, least: int) -> int:
    if not text.strip():
        raise InputError("Type a number")
    if (number := numbers.read_whole(text)) < least:
        raise InputError(f"It must be {least} or more")
    return number
