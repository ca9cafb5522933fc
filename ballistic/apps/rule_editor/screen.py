"""The form on the Rulings page that changes any figure, bans a part or copies one."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from ballistic.apps.rule_editor import draft
from ballistic.apps.rule_editor.figures import Item, Path
from ballistic.apps.rule_editor.search import find
from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, FileError, InputError
from ballistic.core.house_rules import HouseRules, differences
from ballistic.core.lookup import Index
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import capitalized, spoken
from ballistic.core.nodes import node_of
from ballistic.core.numbers import counted
from ballistic.core.overlay import apply_overlay
from ballistic.core.structure import read_flag
from ballistic.widgets import answers, controls, house_rules
from ballistic.widgets.events import SET, Command, Event, Set
from ballistic.widgets.fields import Typed
from ballistic.widgets.kept import Kept
from ballistic.widgets.links import Link
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

DRAFT = "house-rules-draft"


class RuleEditor(Screen):
    """It edits a draft, which stays on the device and applies to nothing else until the reader keeps it."""

    name = "write-rules"
    title = "Write house rules"

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.path: Path = ()
        self.wanted = ""
        self._kept = Kept(reader, DRAFT, "your draft of house rules")
        self._before_typing = ""

    @property
    def text(self) -> str:
        """The draft, or with none the file in force, as `file_text` writes it."""
        return str(self._kept.values.get("file") or self.reader.rules.file)

    @property
    def file(self) -> draft.File:
        try:
            file: draft.File = json.loads(self.text) if self.text else draft.NEW
        except ValueError:
            raise InputError("Your draft is damaged. Discard it to start again.") from None
        return file

    @property
    def edition(self) -> Edition:
        return self.reader.edition_under(HouseRules(file=self.text))

    def restore(self, texts: Mapping[str, str]) -> None:
        """The reader's state has already taken the link's rules."""
        self.path = _path(texts.get("table", ""))

    def link(self) -> Mapping[str, str]:
        return {"table": ".".join(self.path)} if self.path else {}

    def address(self) -> str | None:
        if not self.text:
            return None
        link = Link({self.name: {"show": "all"}}, self.reader.rules._replace(file=self.text))
        return self.reader.host.address(str(link))

    def act(self, event: Event) -> None:
        self._kept.refresh()
        match event:
            case Set("find", text):
                self.wanted = text
            case Set(field, text):
                self._set(field, text)
            case Command("open", place):
                self.path = Item((), self.edition).at(_path(place)).path
                self.wanted = ""
                self.effects.append({"focus": ".rule-editor .trail"})
            case Command("put-back", place):
                self._put_back(_path(place))
            case Command("copy"):
                self._copy()
            case Command("remove"):
                self._write(draft.with_value(self.file, self.path, None), "Removed a part from your draft")
                self.path = self.path[:-1]
            case Command("keep") if self.text:
                rules = self.reader.saved._replace(file=self.text)
                self.reader.replace(rules, f'Kept the house rules "{rules.name}"', lambda: self._kept.save({}))
            case Command("discard"):
                self._kept.save({}, "Discarded your draft of house rules")
                self.path = ()
            case Command("download"):
                self.effects.append(house_rules.file_download(json.dumps(self.file)))
            case _:
                raise self.unknown(event)

    def _set(self, field: str, text: str) -> None:
        path = _path(field)
        try:
            if path[-1] == "banned":
                in_book = _found_at(self.reader.published, path)
                self._write(draft.with_ban(self.file, path[:-1], read_flag(text), bool(in_book and in_book.value)))
            elif path == ("name",):
                self._write(draft.with_value(self.file, path, text.strip() or None), check=False)
            else:
                self._type(Item((), self.edition).at(path), text)
            self.typed = Typed(field, text)
        except BallisticError as error:
            cause = error.faults[0].cause if isinstance(error, FileError) else str(error)
            # "12x" must not leave 12 behind.
            self._kept.save({"file": self._before_typing})
            self.typed = Typed(field, text, f"{capitalized(cause).rstrip('.')}.")

    def _type(self, item: Item, text: str) -> None:
        file = draft.with_value(self.file, item.path, item.written(text))
        now = _found_at(self._under(file), item.path)
        # What a car file may say depends on which figures a part has, and not on their size.
        self._write(file, check=not (item.value and now and now.value))

    def _put_back(self, path: Path) -> None:
        file = draft.with_value(self.file, path, None)
        book = _found_at(self.reader.published, path)
        # A file that replaces a whole list gets none of that list's figures from the book.
        if book and any(isinstance(draft.given(file, path[:depth]), list) for depth in range(len(path))):
            file = draft.with_value(file, path, book.written(book.text))
        self._write(file)

    def _copy(self) -> None:
        root = Item((), self.edition)
        taken = {*root.at(self.path[:-1]).value, *(key for _, key, _ in self.edition.catalogue.parts())}
        in_book = bool(_found_at(self.reader.published, self.path))
        file, path = draft.with_copy(self.file, root.at(self.path), in_book, taken)
        self._write(file)
        self.path = path
        self.effects.append({"focus": ".rule-editor .trail"})

    def _write(self, file: draft.File, loss: str = "", check: bool = True) -> None:
        """A draft is always a file that would load. `check` is whether it may have left a sample car unreadable."""
        edition = apply_overlay(node_of(file, ""), self.reader.published, self.reader.host.absent)
        if check:
            from ballistic.garage.samples import check_cars  # most edits do without the garage

            try:
                check_cars(edition)
            except FileError as error:
                raise InputError(f"That would spoil a sample car: {error.faults[0].cause}") from None
        self._kept.save({"file": _text_of(file)}, loss)

    def _under(self, file: draft.File) -> Edition:
        return self.reader.edition_under(HouseRules(file=_text_of(file)))

    def handle(self, name: str, value: str) -> None:
        if name != SET + self.typed.field:
            self._before_typing = self.text
        super().handle(name, value)

    def body(self) -> Content:
        self._kept.refresh()
        try:
            edition = self.edition
        except (BallisticError, ValueError) as error:
            return answers.status("Your draft does not fit this edition", str(error), "bad"), self._buttons(False)
        root = Item((), edition)
        changes = _changes(self.reader.published, edition, self.reader.host.absent)
        return tag(
            "div.rule-editor",
            answers.status(*self._summary(len(changes))),
            self._buttons(True),
            tag("div.fields", self._words("find", "Find a part or a rule", self.wanted)),
            self._found() if self.wanted.strip() else self._page(root),
            bool(self.text) and tag("div.fields", self._words("name", "The file's name", self.file["name"])),
            bool(changes) and controls.fold("What it changes", answers.change_list(changes), open_=True),
        )

    def __str__(self) -> str:
        changes = _changes(self.reader.published, self.edition, self.reader.host.absent)
        return "\n".join((self.title, *self._summary(len(changes))))

    def _summary(self, changes: int) -> tuple[str, str]:
        if not self.text:
            return "No changes yet", "Choose a table, or look for a part by name."
        in_use = self.text == self.reader.saved.file
        detail = "In use on this device." if in_use else "A draft. The book follows it once you keep it."
        return counted(changes, "change"), detail

    def _buttons(self, fits: bool) -> Html:
        new = fits and self.text not in ("", self.reader.saved.file)
        return tag(
            "div.chips",
            controls.button("keep", "", "Keep", style="primary", enabled=new),
            controls.button("download", "", "Download", enabled=bool(self.text)),
            controls.button("discard", "", "Discard draft", enabled=bool(self._kept.values.get("file"))),
        )

    def _found(self) -> Content:
        found = [controls.button("open", page.item.place, page.trail) for page in find(self.wanted, self.edition)]
        return tag("div.chips", found) if found else tag("p", "Nothing is called that.")

    def _page(self, root: Item) -> Content:
        trail = [root]
        # Another tab may have removed what was open.
        with suppress(InputError):
            trail.extend(root.at(self.path[: depth + 1]) for depth in range(len(self.path)))
        item = trail[-1]
        children = item.children()
        used = [child for child in children if not child.is_usual or draft.given(self.file, child.path)]
        is_part = item.is_part
        unused = [child for child in children if is_part and child.is_field and child not in used]
        shown = [child for child in children if child not in unused and child.path[-1] != "banned"]
        spare = (self._field(child) for child in unused if child.path[-1] != "banned")
        ups = (self._opener(up, "goes-back" if up is trail[-2] else "") for up in trail[:-1])
        return tag(
            "div.table-page",
            tag("div.trail", ups, tag("b", item.label(self.edition)), tabindex=-1),
            is_part and self._part_actions(item, isinstance(trail[-2].value, Index)),
            tag("div.chips", (self._opener(child) for child in shown if child.has_page)),
            self._fields(sorted(shown, key=lambda child: (child.kind is not str, child.unit != "¥"))),
            is_part and controls.fold("Other figures", tag("div.fields", spare)),
            data_key=item.place or "tables",
        )

    def _opener(self, item: Item, style: str = "") -> Html:
        return controls.button("open", item.place, item.label(self.edition), style=style)

    def _part_actions(self, part: Item, in_list: bool) -> Html:
        return tag(
            "div.chips",
            controls.toggle(SET + ".".join((*part.path, "banned")), "Banned", part.value.banned),
            in_list and controls.button("copy", "", "Copy this part"),
            not _found_at(self.reader.published, part.path) and controls.button("remove", "", "Remove it"),
        )

    def _fields(self, items: list[Item]) -> Content:
        small = (item for item in items if not item.is_field and not item.has_page)
        return (
            tag("div.fields", (self._field(item) for item in items if item.is_field)),
            (tag("fieldset", tag("legend", item.label(self.edition)), self._fields(item.children())) for item in small),
        )

    def _field(self, item: Item) -> Html:
        place = item.place
        name = SET + place
        label = item.label(self.edition)
        if item.kind is str:
            return self._words(place, label, item.text)
        if isinstance(item.value, bool):
            return controls.toggle(name, label, item.value)
        control: Content
        if item.choices:
            control = controls.select(name, label, item.text, {key: spoken(key) for key in item.choices})
        else:
            control = self._box(place, label, item.text)
        book = _found_at(self.reader.published, item.path) if draft.given(self.file, item.path) else None
        changed = book is not None and book.value != item.value
        back = book and changed and controls.button("put-back", place, f"Back to {book.text or 'none'}")
        return controls.field(
            place,
            label,
            tag("div.figure-box", control, back or None),
            unit=item.unit,
            style="changed" if changed else "",
        )

    def _words(self, place: str, label: str, text: str) -> Html:
        return controls.field(place, label, tag("div.figure-box", self._box(place, label, text)), style="wide")

    def _box(self, place: str, label: str, text: str) -> Content:
        typed = self.typed if self.typed.field == place else Typed(place, text)
        problem = bool(typed.problem) and tag("p.problem", typed.problem, role="alert")
        return controls.text_box(SET + place, label, typed.text, bool(typed.problem), "text"), problem


def _path(place: str) -> Path:
    return tuple(place.split(".")) if place else ()


def _text_of(file: draft.File) -> str:
    return json.dumps(file, separators=(",", ":"))


def _found_at(edition: Edition, path: Path) -> Item | None:
    try:
        return Item((), edition).at(path)
    except InputError:
        return None


@lru_cache(maxsize=1)
def _changes(book: Edition, edition: Edition, skipped: tuple[str, ...]) -> list[tuple[str, str | None, str | None]]:
    return list(differences(book, edition, skipped))
