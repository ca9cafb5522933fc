from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from ballistic.core.errors import InputError
from ballistic.core.rulebook import is_rulebook, load_edition
from ballistic.site.notebooks import refresh


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    where = "notebooks, or a rulebook's folder (default: this folder)"
    parser.add_argument("paths", nargs="*", type=Path, default=[Path()], metavar="PATH", help=where)
    notebooks = [notebook for path in parser.parse_args(arguments).paths for notebook in _notebooks(path)]
    with ThreadPoolExecutor(cpu_count()) as pool:
        for notebook, changed in zip(notebooks, pool.map(refresh, notebooks), strict=True):
            print(f"{notebook}: {'updated' if changed else 'unchanged'}")
    return 0


def _notebooks(path: Path) -> list[Path]:
    load_edition(path)  # a fault in the data is better told here than from inside a cell
    if path.suffix == ".ipynb":
        return [path]
    if not is_rulebook(path):
        raise InputError(f"{path.resolve()} is neither a notebook nor a rulebook's folder")
    return sorted(found for found in (path / "book").rglob("*.ipynb") if ".ipynb_checkpoints" not in found.parts)
