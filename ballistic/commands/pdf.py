from argparse import ArgumentParser
from pathlib import Path

from ballistic.commands.options import add_source_and_rules, chosen_source
from ballistic.core.errors import InputError
from ballistic.core.rulebook import load_edition
from ballistic.site.building import build_site
from ballistic.site.pdf.binding import Binding
from ballistic.site.pdf.contents import DEFAULT
from ballistic.site.pdf.printing import find_chromium, is_our_pdf, print_book, work_folder


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    add_source_and_rules(parser)
    parser.add_argument("--out", type=Path, default=Path("ballistic.pdf"), metavar="FILE", help="default: %(default)s")
    parser.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4")
    parser.add_argument(
        "--chapters",
        default=DEFAULT,
        metavar="NAME,NAME",
        help="chapters, folders or parts of the book, or all; default: %(default)s, which leaves out the other games",
    )
    parser.add_argument("--chromium", metavar="PROGRAM", help="default: Chrome, Edge or Chromium, wherever it is found")
    options = parser.parse_args(arguments)
    source = chosen_source(options)
    chromium = find_chromium(options.chromium)
    out = options.out
    if out.exists() and not is_our_pdf(out):
        raise InputError(f"{out} was not made by this command, so nothing was written. Use another --out.")
    with work_folder() as folder:
        # The browser reads the site's styles, fonts and pictures too.
        build_site(source, folder / "site", options.rules)
        book = Binding(folder / "site", load_edition(source, options.rules), options.chapters.split(","))
        print("Printing...", flush=True)
        pdf = print_book(book, options.paper, chromium, folder)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(pdf)
    print(f"The book is in {out}.")
    return 0
