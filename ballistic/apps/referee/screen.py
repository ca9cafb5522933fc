"""The referee's screen: a grid of buttons over one open calculator or table."""

from collections.abc import Mapping

from ballistic.apps.referee.carrying import COMMON, given_by, hand_to
from ballistic.apps.referee.menu import CALCULATORS, MORE, OPEN, OTHERS, TABLES, menu
from ballistic.calculators.kit.calculator import Calculator, find_calculator
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, tag
from ballistic.core.names import unknown
from ballistic.widgets.events import Command, Event
from ballistic.widgets.fields import PAD
from ballistic.widgets.form import Form
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

# On a phone a table starts below the fold, so its head and then its marked row are brought into view.
_TABLE_PARTS = (".table thead", ".table tr[aria-current]")


class Referee(Screen):
    """A form is imported when it is first opened, and then kept. Any event but the menu's goes to the open one."""

    name = "referee"
    title = "Calculators and tables"
    pad = PAD

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.forms: dict[str, Form] = {}
        self.more = False
        self.restore(inputs)

    @property
    def form(self) -> Form:
        return self.forms[self.opened]

    def restore(self, texts: Mapping[str, str]) -> None:
        name = texts.get(OPEN, next(iter(CALCULATORS)))
        calculator = _calculator(name)
        own = {field.name for field in calculator.inputs}
        carried = {topic: texts[topic] for topic in COMMON if topic in texts and topic not in own}
        inputs = {key: text for key, text in texts.items() if key != OPEN and key not in carried}
        self.forms[name] = Form(calculator, inputs, self.reader)
        self.opened: str = name
        self.carried: dict[str, str] = carried

    def link(self) -> Mapping[str, str]:
        held = {topic: self.carried[topic] for topic in COMMON if topic in self.carried.keys() - self.form.texts.keys()}
        return {OPEN: self.opened, **self.form.link(), **held}

    def field_names(self) -> Mapping[str, str]:
        return self.form.texts

    def act(self, event: Event) -> None:
        if isinstance(event, Command) and event.name == MORE:
            self.more = event.value == "true"
        elif isinstance(event, Command) and event.name == OPEN:
            self._open(event.value)
        else:
            self.form.act(event)

    def body(self) -> Content:
        return menu(self.opened, self.more), tag("p.referee-open", self.form.title), self.form.body()

    def __str__(self) -> str:
        return f"{self.title}\n{self.form}"

    def _open(self, name: str) -> None:
        if name != self.opened:
            if name not in self.forms:
                self.forms[name] = Form(_calculator(name), {}, self.reader)
            self.carried |= given_by(self.opened, self.form)
            self.opened = name
            hand_to(name, self.form, self.carried)
        self.more = False
        self.reveal(*(_TABLE_PARTS if name in TABLES else [".answer"]))


def _calculator(name: str) -> Calculator:
    if name in TABLES:
        from ballistic.apps.referee.lookups import LOOKUPS

        return LOOKUPS[name]
    if name in CALCULATORS or name in OTHERS:
        return find_calculator(name)
    raise InputError(unknown("calculator or table", name, [*CALCULATORS, *OTHERS, *TABLES]))
