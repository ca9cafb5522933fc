"""Read and check a whole `data/` folder."""

from functools import partial
from pathlib import Path

from ballistic.core.edition import SECTIONS, Edition, shape_of
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.nodes import Node
from ballistic.core.reader import read_file
from ballistic.core.structure import gather, structure


def read_edition(data: Path) -> Edition:
    sections = gather(partial(_section, data, name) for name in SECTIONS)
    return Edition(dict(zip(SECTIONS, sections, strict=True)).__getitem__)


def _section(data: Path, name: str) -> object:
    folder = data / slug(name)
    paths = sorted(folder.glob("*.yaml")) if folder.is_dir() else [folder.with_suffix(".yaml")]
    files = gather(partial(read_file, path, path.relative_to(data.parent).as_posix()) for path in paths)
    if name == "cars":
        return Index((slug(path.stem), file) for path, file in zip(paths, files, strict=True))
    if name == "rulings":
        files = [_in_area(file, path.stem) for path, file in zip(paths, files, strict=True)]
    return structure(_merged(files, f"{data.name}/{folder.name}") if folder.is_dir() else files[0], shape_of(name))


def _in_area(file: Node, area: str) -> Node:
    rulings = structure(file, Index[Index[Node]])
    lines = structure(file, Index[Node])
    named = {"area": Node(area, file.file)}
    return file._replace(value={key: lines[key]._replace(value={**named, **rulings[key]}) for key in rulings})


def _merged(files: list[Node], folder: str) -> Node:
    """A folder's files are one mapping, split for the author's convenience."""
    merged: dict[str, Node] = {}
    for file in files:
        for key, item in structure(file, Index[Node]).items():
            if key in merged:
                item.refuse(key, f"repeated; it is also in {merged[key].file}, line {merged[key].line}")
            merged[key] = item
    return Node(merged, folder)
