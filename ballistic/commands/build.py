from argparse import ArgumentParser
from pathlib import Path

from ballistic.commands.options import add_source, chosen_source
from ballistic.site.building import build_site, publish


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    add_source(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where the site goes")
    options = parser.parse_args(arguments)
    publish(build_site(chosen_source(options)), options.out)
    print(f"The site is in {options.out}. Put that folder on any static host.")
    return 0
