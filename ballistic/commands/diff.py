import subprocess
import sys
import tarfile
import tempfile
from argparse import ArgumentParser
from io import BytesIO
from pathlib import Path

from ballistic.commands.options import add_source_and_rules, chosen_source, print_json
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import printable
from ballistic.core.releases import upgrade_advice
from ballistic.core.rulebook import edition_of, is_rulebook, load_edition, packaged_rulebook
from ballistic.garage.samples import check_cars
from ballistic.show.changes import compare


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
    changes = compare(_old_edition(old, source), new, source / "book")
    if options.json:
        print_json({part: [change._asdict() for change in found] for part, found in changes._asdict().items()})
    else:
        print(printable(str(changes)))
    return 0


def _old_edition(old: str | None, source: Path) -> Edition:
    if old is None or is_rulebook(Path(old)):
        return edition_of(Path(old or packaged_rulebook()))
    command = ["git", "archive", "--end-of-options", old, "data"]
    archive = subprocess.run(command, cwd=source, capture_output=True, check=False)
    if archive.returncode:
        raise InputError(f"{old} is neither a rulebook's folder nor a git revision of this one")
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(scratch, filter="data")
        return edition_of(Path(scratch))
