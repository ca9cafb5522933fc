import json
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ballistic.core.errors import InputError
from ballistic.core.releases import RECORD, Release, installed_release, record_of
from ballistic.core.rulebook import edition_of, packaged_rulebook
from ballistic.site.schemas import write_schemas

NO_ADDRESS = "Before you use the GitHub Pages workflow, put the address of this package in requirements.txt."


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the rulebook goes")
    folder: Path = parser.parse_args(arguments).folder
    release = installed_release()
    generated = generated_files(release)
    files = {"requirements.txt": b"# Put the address of the ballistic package here.\n", **release.files, **generated}
    if taken := [name for name in sorted(files) if os.path.lexists(folder / name)]:
        raise InputError(f"{folder / taken[0]} already exists, so nothing was written. Choose another folder.")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(f"Your rulebook is in {folder}. Edit data/ and book/, and run `ballistic serve` there to see it.")
    print("Its title, edition and credit line are in data/about.yaml.")
    if "requirements.txt" not in generated:
        print(NO_ADDRESS)
    return 0


def generated_files(release: Release) -> dict[str, bytes]:
    """What an author does not edit: the release's record, the schemas, and how to install this package, if known."""
    source = packaged_rulebook()
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        write_schemas(draft / "schemas", edition_of(source), source / "data")
        if requirement := _requirement(draft):
            (draft / "requirements.txt").write_text(f"{requirement}\n", "utf-8")
        files = {path.relative_to(draft).as_posix(): path.read_bytes() for path in draft.rglob("*") if path.is_file()}
    return {**files, RECORD: record_of(release)}


def _requirement(folder: Path) -> str | None:
    """How another machine gets this very package. Its bare name might fetch someone else's."""
    origin = json.loads(distribution("ballistic").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    git = origin.get("vcs_info")
    address = f"git+{url.geturl()}@{git['commit_id']}" if git else url.geturl()
    if url.scheme != "file":
        return f"ballistic @ {address}" if address else None
    local = address if git else url2pathname(url.path)
    command = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", str(folder / "vendor"), local]
    subprocess.run(command, capture_output=True, check=False)
    return next((f"./vendor/{wheel.name}" for wheel in folder.glob("vendor/*.whl")), None)
