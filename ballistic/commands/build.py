from argparse import SUPPRESS, ArgumentParser
from pathlib import Path

from ballistic.commands.options import add_source_and_rules, chosen_source
from ballistic.site.building import build_site


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    add_source_and_rules(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where the site goes")
    parser.add_argument("--brief", action="store_true", help=SUPPRESS)
    options = parser.parse_args(arguments)
    build_site(chosen_source(options), options.out, options.rules)
    if not options.brief:
        print(f"The site is in {options.out}. Put that folder on any static host.")
    return 0
