import subprocess
import sys
import tarfile
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from ballistic.commands.options import add_source_and_rules, chosen_source, print_json
from ballistic.core.errors import InputError
from ballistic.core.names import printable
from ballistic.core.releases import upgrade_advice
from ballistic.core.rulebook import edition_of, is_rulebook, load_edition, packaged_rulebook
from ballistic.garage.samples import check_cars
from ballistic.show.changes import compare

_LISTS = ("chapters", "values", "cars", "examples")


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    add_source_and_rules(parser)
    against = "another rulebook's folder, or a git revision of this one (default: the packaged rulebook)"
    parser.add_argument("--against", metavar="OLD", help=against)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args(arguments)
    source = chosen_source(options)
    old = options.against
    # In a clone, the packaged rulebook is the one being edited.
    if old is None and source == packaged_rulebook() and (source / ".git").exists():
        old = "HEAD"
    new = load_edition(source, options.rules)
    check_cars(new)
    if advice := upgrade_advice(source):
        print(advice, file=sys.stderr)
    with _old_rulebook(old, source) as before:
        changes = compare(edition_of(before), new, before, source)
    if options.json:
        parts = {part: [change._asdict() for change in getattr(changes, part)] for part in _LISTS}
        print_json({**parts, "official": changes.official})
    else:
        print(printable(str(changes)))
    return 0


@contextmanager
def _old_rulebook(old: str | None, source: Path) -> Iterator[Path]:
    if old is None or is_rulebook(Path(old)):
        yield Path(old or packaged_rulebook())
        return
    archive = subprocess.run(["git", "archive", "--end-of-options", old], cwd=source, capture_output=True, check=False)
    if archive.returncode:
        raise InputError(f"{old} is neither a rulebook's folder nor a git revision of this one")
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(scratch, [file for file in files if file.isfile()], filter="data")
        yield Path(scratch)
