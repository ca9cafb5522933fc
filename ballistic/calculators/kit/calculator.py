"""A calculator is declared once: its inputs, and a function from their values to an `Answer`."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from ballistic.calculators import MODULES
from ballistic.calculators.kit.answer import Answer, Folded, rulings_in
from ballistic.calculators.kit.inputs import Input, Rolls, Texts
from ballistic.core.dice import RandomDice, RealDice
from ballistic.core.edition import COMPANIONS, Edition
from ballistic.core.errors import InputError
from ballistic.core.names import capitalized, check_known, slug, unknown
from ballistic.core.work import Work, finish


def _subcommand(module: str, name: str) -> str:
    subject = module.partition(".")[0]
    return f"{slug(subject)} {name}" if subject in COMPANIONS else name


# By subcommand, the module that declares it and its name there.
_HOMES = {
    _subcommand(module, name): (module, name.upper().replace("-", "_"))
    for module, names in MODULES.items()
    for name in names
}


class Reply(NamedTuple):
    """An answer, or else why there is none, by input ("" if no one input is to blame). `dice` are as it left them."""

    answer: Answer | None
    refusals: dict[str, str]
    dice: RealDice | None


class Calculator(NamedTuple):
    """`solve` takes the edition, then each input by keyword (`net-speed` as `net_speed`). One that may take
    long is a generator, as in `core/work.py`.

    `switches` are the house rules that can change its answer. `infer` gives the inputs that go without saying,
    from those that were given.
    """

    name: str
    title: str
    inputs: tuple[Input, ...]
    solve: Callable[..., Answer | Work[Answer]]
    switches: tuple[str, ...] = ()
    infer: Callable[[Texts], Texts] = lambda given: {}

    def input(self, name: str) -> Input:
        for field in self.inputs:
            if field.name == name:
                return field
        raise InputError(unknown("input", name, (field.name for field in self.inputs)))

    def read(self, name: str, text: str, edition: Edition) -> object:
        return _read(self.input(name), text, edition)

    def complete(self, given: Texts) -> dict[str, str]:
        """Every input's text: as given, else inferred, else its default."""
        named = {self.input(name).name: text for name, text in given.items()}
        return {**{field.name: field.default for field in self.inputs}, **self.infer(named), **named}

    def reply(self, texts: Texts, edition: Edition) -> Reply:
        return finish(self.replying(texts, edition))

    def replying(self, texts: Texts, edition: Edition) -> Work[Reply]:
        values = {}
        refusals = {}
        for field in self.inputs:
            try:
                text = texts[field.name] if field.applies(texts) else field.default
                values[field.name.replace("-", "_")] = _read(field, text, edition)
            except InputError as error:
                refusals[field.name] = str(error)
        dice = next((value for value in values.values() if isinstance(value, RealDice)), None)
        if refusals:
            return Reply(None, refusals, dice)
        try:
            solved = self.solve(edition, **values)
            answer = solved if isinstance(solved, Answer) else (yield from solved)
        except InputError as error:
            return Reply(None, {error.field: capitalized(str(error))}, dice)
        folded = [Folded(fold, settings) for fold, settings in self.folded(texts, edition).items()]
        official = tuple(filter(edition.is_official, rulings_in(answer.working)))
        return Reply(replace(answer, working=[*folded, *answer.working], official=official), {}, dice)

    def folded(self, texts: Texts, edition: Edition) -> dict[str, str]:
        """By fold, the inputs in use that are not at their plain values."""
        folds: dict[str, list[str]] = {}
        for field in self.inputs:
            if field.group and field.applies(texts) and (setting := field.setting(texts[field.name], edition)):
                folds.setdefault(field.group, []).append(setting)
        return {fold: "; ".join(settings) for fold, settings in folds.items()}

    def facts(self, texts: Texts, reply: Reply) -> dict[str, object]:
        """The numbers of a reply, with its inputs and working, as `--json` prints them."""
        if not reply.answer:
            raise InputError("\n".join(reply.refusals.values()))
        facts = dict(reply.answer.facts)
        if reply.dice:
            facts["next_roll"] = str(reply.dice.waiting.request) if reply.dice.waiting else None
        facts["inputs"] = {field.name: texts[field.name] for field in self.inputs if field.applies(texts)}
        facts["working"] = [str(line) for line in reply.answer.working]
        facts["rulings"] = rulings_in(reply.answer.working)
        return facts

    def rolled_out(self, texts: Texts, random: RandomDice, edition: Edition) -> dict[str, str]:
        """These inputs, with every roll that is still to come made for the reader."""
        rolled = dict(texts)
        while (reply := self.reply(rolled, edition)).answer and reply.dice and (waiting := reply.dice.waiting):
            faces = random.faces(waiting.request.dice - len(waiting.faces), waiting.request.die)
            rolled["roll"] = ",".join(filter(None, [rolled["roll"], *map(str, faces)]))
        return rolled


def _read(field: Input, text: str, edition: Edition) -> object:
    try:
        return field.read(text, edition)
    except InputError as error:
        # An error that knows its field has already named it, unless it is about a die.
        named = error.field == field.name and not isinstance(field, Rolls)
        cause = capitalized(str(error)) if named else f"{field.label}: {error}"
        raise InputError(cause, field.name) from None


def calculator_names() -> list[str]:
    """Ballistic's are one word. Another game's are two: "top-secret check"."""
    return list(_HOMES)


def find_calculator(name: str) -> Calculator:
    """Imports only that calculator's module."""
    check_known("calculator", name, _HOMES)
    module, declared = _HOMES[name]
    calculator: Calculator = getattr(import_module(f"ballistic.calculators.{module}"), declared)
    return calculator
