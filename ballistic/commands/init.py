import json
import os
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ballistic.core.cache import PACKAGE
from ballistic.core.errors import InputError
from ballistic.core.rulebook import edition_of, packaged_rulebook
from ballistic.site.schemas import write_schemas

_NOT_SOURCES = shutil.ignore_patterns("__pycache__", ".ipynb_checkpoints", "ballistic-saves")


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the rulebook goes")
    folder: Path = parser.parse_args(arguments).folder
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        _write_rulebook(draft)
        requirement = _requirement(draft)
        (draft / "requirements.txt").write_text(
            f"{requirement or '# Put the address of the ballistic package here.'}\n"
        )
        names = sorted(path.relative_to(draft) for path in draft.rglob("*") if path.is_file())
        if taken := [name for name in names if os.path.lexists(folder / name)]:
            raise InputError(f"{folder / taken[0]} already exists, so nothing was written. Choose another folder.")
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(draft / name, folder / name)
    print(f"Your rulebook is in {folder}. Edit data/ and book/, and run `ballistic serve` there to see it.")
    if not requirement:
        print("Before you use the GitHub Pages workflow, put the address of this package in requirements.txt.")
    return 0


def _write_rulebook(folder: Path) -> None:
    source = packaged_rulebook()
    for name in ("book", "data"):
        shutil.copytree(source / name, folder / name, ignore=_NOT_SOURCES, copy_function=shutil.copyfile)
    for name in ("_config.yml", "_toc.yml", "LICENSE.md"):
        shutil.copyfile(source / name, folder / name)
    (folder / ".gitignore").write_text("_build/\n__pycache__/\n.ipynb_checkpoints/\nballistic-saves/\n")
    (folder / ".github/workflows").mkdir(parents=True)
    shutil.copyfile(PACKAGE / "site/templates/pages.yml", folder / ".github/workflows/pages.yml")
    write_schemas(folder / "schemas", edition_of(source), folder / "data")
    for path in (folder / "data").rglob("*.yaml"):
        section, *deeper = path.relative_to(folder / "data").with_suffix("").parts
        schema = f"{'../' * (len(deeper) + 1)}schemas/{'car' if section == 'cars' else section}.json"
        path.write_text(f"# yaml-language-server: $schema={schema}\n{path.read_text('utf-8')}", "utf-8")


def _requirement(folder: Path) -> str | None:
    """How another machine gets this very package. Its bare name might fetch someone else's."""
    origin = json.loads(distribution("ballistic").read_text("direct_url.json") or "{}")
    url, git = urlsplit(origin.get("url", "")), origin.get("vcs_info")
    address = f"git+{url.geturl()}@{git['commit_id']}" if git else url.geturl()
    if url.scheme != "file":
        return f"ballistic @ {address}" if address else None
    local = address if git else url2pathname(url.path)
    command = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", str(folder / "vendor"), local]
    subprocess.run(command, capture_output=True, check=False)
    return next((f"./vendor/{wheel.name}" for wheel in folder.glob("vendor/*.whl")), None)
