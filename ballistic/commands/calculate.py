"""Any declared calculator as a subcommand."""

import sys
from argparse import SUPPRESS, ArgumentParser
from pathlib import Path

from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import AnyCar, Choice, Flag, Input, Number, Rolls, Several, Texts
from ballistic.commands.options import add_answer_options, chosen_edition, print_json
from ballistic.core.dice import PERCENTILE, RandomDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import printable, slug
from ballistic.core.numbers import counted
from ballistic.core.rulebook import load_edition


def run(calculator: Calculator, parser: ArgumentParser, arguments: list[str]) -> int:
    _declare(calculator, parser, load_edition() if {"-h", "--help"} & set(arguments) else None)
    options = parser.parse_args(arguments)
    edition = chosen_edition(options)
    typed = {field.name: vars(options)[field.name] for field in calculator.inputs if field.name in options}
    given = {name: text if isinstance(text, str) else "/".join(text) for name, text in typed.items()}
    given |= {name: _car(text, edition) for name, text in given.items() if isinstance(calculator.input(name), AnyCar)}
    texts = calculator.complete(given)
    if "seed" in options or "roll_for_me" in options:
        texts = calculator.rolled_out(texts, RandomDice(vars(options).get("seed")), edition)
    reply = calculator.reply(texts, edition)
    if not reply.answer:
        raise InputError("\n".join(reply.refusals.values()))
    if idle := [f"--{name}" for name in given if not calculator.input(name).applies(texts)]:
        print(f"Not used, as it makes no difference here: {', '.join(idle)}", file=sys.stderr)
    # A pad may be half filled in, but a command is finished.
    dice = reply.dice
    if dice and dice.waiting and dice.waiting.faces:
        raise InputError(f"Roll {dice.waiting.request}; only {len(dice.waiting.faces)} given.")
    if dice and dice.unused:
        raise InputError(f"--roll has {counted(len(dice.unused), 'die', 'dice')} more than this calls for.")
    if options.json:
        print_json(calculator.facts(texts, reply))
    else:
        print(printable(f"{reply.answer}\nInputs: {_summary(calculator, texts)}"))
        if dice and dice.waiting:
            print(f"Next: add --roll with {dice.waiting.request}, or --roll-for-me.")
    return 0


def _car(text: str, edition: Edition) -> str:
    """A file's car as its link code. A sample's id and a code stay as they are."""
    from ballistic.calculators.kit.cars import CODE

    if CODE.fullmatch(text) or slug(text) in edition.cars or not (set(text) & set("./") or Path(text).is_file()):
        return text
    from ballistic.core.reader import read_file
    from ballistic.garage.link import link_code
    from ballistic.garage.reading import read_car

    return link_code(read_car(read_file(Path(text)), edition), edition)


def _declare(calculator: Calculator, parser: ArgumentParser, edition: Edition | None) -> None:
    """`edition` is given only for --help, which lists its choices."""
    parser.description = calculator.title
    parser.argument_default = SUPPRESS
    for field in calculator.inputs:
        option = f"--{field.name}"
        if isinstance(field, Flag):
            parser.add_argument(option, dest=field.name, action="store_const", const="yes", help=field.label)
        elif isinstance(field, Rolls):
            faces = "real dice: faces such as 3,6, or a total such as =9; repeat for each roll that follows"
            if field.die == PERCENTILE:
                faces = "real dice: a roll from 00 to 99, as two digits; repeat for each roll that follows"
            parser.add_argument(option, dest=field.name, action="append", help=faces)
            parser.add_argument("--roll-for-me", action="store_true", help="roll whatever --roll does not cover")
            parser.add_argument("--seed", type=int, help="the same, repeatably")
        else:
            parser.add_argument(option, dest=field.name, help=_help(field, edition) if edition else None)
    add_answer_options(parser)
    parser.set_defaults(json=False)


def _help(field: Input, edition: Edition) -> str:
    kinds = ""
    if isinstance(field, Number):
        kinds = f": {field.low} to {field.high} {field.unit}".rstrip()
    elif isinstance(field, AnyCar):
        kinds = f": a car file, or one of {', '.join(edition.cars)}"
    elif isinstance(field, Several):
        kinds = f": any of {', '.join(field.options(edition))}, with commas between"
    elif isinstance(field, Choice):
        kinds = f": {', '.join(field.options(edition))}"
    default = f" (default: {field.default})" if field.default else ""
    return f"{field.label}{kinds}{default}".replace("%", "%%")


def _summary(calculator: Calculator, texts: Texts) -> str:
    """Defaults are spelled out, so that an answer never rests on one unseen."""
    return " ".join(
        f"--{field.name}" if isinstance(field, Flag) else f"--{field.name} {texts[field.name]}"
        for field in calculator.inputs
        if field.applies(texts) and texts[field.name] and not (isinstance(field, Flag) and texts[field.name] == "no")
    )
