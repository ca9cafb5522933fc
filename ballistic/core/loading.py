"""Read and check a whole `data/` folder."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from ballistic.core.edition import SECTIONS, Edition
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.nodes import Node
from ballistic.core.reader import read_file
from ballistic.core.structure import gather, structure
from ballistic.core.tables.rulings import Ruling


def read_edition(data: Path) -> Edition:
    sections = gather(partial(_section, data, name) for name in SECTIONS)
    return Edition(dict(zip(SECTIONS, sections, strict=True)).__getitem__)


def _section(data: Path, name: str) -> object:
    folder = data / slug(name)
    paths = sorted(folder.glob("*.yaml")) if folder.is_dir() else [folder.with_suffix(".yaml")]
    files = gather(partial(read_file, path, path.relative_to(data.parent).as_posix()) for path in paths)
    if name == "cars":
        return Index((slug(path.stem), file) for path, file in zip(paths, files, strict=True))
    return structure(_merged(files, f"{data.name}/{folder.name}") if folder.is_dir() else files[0], _shape(name))


def _shape(name: str) -> Any:
    if name == "rulings":
        return Index[Ruling]
    return getattr(import_module(f"ballistic.core.tables.{name}"), name.title().replace("_", ""))


def _merged(files: list[Node], folder: str) -> Node:
    """A folder's files are one mapping, split for the author's convenience."""
    merged: dict[str, Node] = {}
    for file in files:
        for key, item in structure(file, Index[Node]).items():
            if key in merged:
                item.refuse(key, f"repeated; it is also in {merged[key].file}, line {merged[key].line}")
            merged[key] = item
    return Node(merged, folder)
