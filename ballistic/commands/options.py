"""Options that several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import printable
from ballistic.core.numbers import read_whole
from ballistic.core.plain import json_text
from ballistic.core.rulebook import is_rulebook, load_edition, packaged_rulebook


def _add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", type=Path, default=None, metavar="FILE", help="play by a house-rule file")


def add_answer_options(parser: ArgumentParser) -> None:
    _add_rules(parser)
    parser.add_argument("--switch", action="append", default=[], metavar="RULING=CHOICE", help="play by a house rule")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with exact values")


def chosen_edition(options: Namespace) -> Edition:
    return load_edition(rules=options.rules).with_switches(dict(named_values(options.switch)))


def named_values(texts: list[str]) -> list[tuple[str, str]]:
    """The pairs in a repeated NAME=VALUE option."""
    return [(name, value) for name, _, value in (text.partition("=") for text in texts)]


def whole_number(option: str, text: str) -> int:
    """An option's value, which may be typed as a price is."""
    try:
        return read_whole(text)
    except InputError as error:
        raise InputError(f"{option}: {printable(str(error), one_line=True)}") from None


def print_json(facts: object) -> None:
    print(json_text(facts))


def add_source_and_rules(parser: ArgumentParser) -> None:
    where = "a rulebook's folder (default: this folder if it is one, else the packaged rulebook)"
    parser.add_argument("source", nargs="?", type=Path, help=where)
    _add_rules(parser)


def chosen_source(options: Namespace) -> Path:
    source: Path | None = options.source
    if source is None:
        return Path.cwd() if is_rulebook(Path.cwd()) else packaged_rulebook()
    if not is_rulebook(source):
        raise InputError(f"{source} is not a rulebook: it needs _config.yml and data/")
    return source.resolve()
