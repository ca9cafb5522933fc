"""Read and check a whole `data/` folder."""

from functools import partial
from pathlib import Path

from ballistic.core.edition import SECTIONS, Edition, shape_of
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.nodes import Node
from ballistic.core.reader import read_file
from ballistic.core.rulebook import yaml_files
from ballistic.core.structure import gather, structure
from ballistic.core.validation import LINKED, check_references


def read_edition(data: Path) -> Edition:
    nodes: dict[str, Node] = {}
    sections: dict[str, object] = {}
    edition = Edition(sections.__getitem__)

    def read(name: str) -> None:
        nodes[name] = _node(data, name)
        sections[name] = structure(nodes[name], shape_of(name))

    def check(name: str) -> None:
        if sections.keys() >= set(LINKED):
            check_references(name, nodes[name], "", edition)

    gather([*(partial(read, name) for name in SECTIONS), *(partial(check, name) for name in LINKED)])
    return edition


def _node(data: Path, name: str) -> Node:
    folder = data / slug(name)
    paths = _files_in(folder) if folder.is_dir() else [folder.with_suffix(".yaml")]
    files = gather(partial(read_file, path, path.relative_to(data.parent).as_posix()) for path in paths)
    if name in ("cars", "scenarios"):
        return Node({slug(path.stem): file for path, file in zip(paths, files, strict=True)}, f"{data.name}/{name}")
    if name == "rulings":
        files = [_in_area(file, path.stem) for path, file in zip(paths, files, strict=True)]
    return _merged(files, f"{data.name}/{folder.name}") if folder.is_dir() else files[0]


def _files_in(folder: Path) -> list[Path]:
    """A file that would silently be left out, or stand in for another, is refused."""
    found: dict[str, Path] = {}
    for path in yaml_files(folder.iterdir()):
        here = Node(None, path.relative_to(folder.parent.parent).as_posix())
        if path.suffix.lower() == ".txt":
            here.refuse("", f"rename it to {path.stem}")
        if (other := found.setdefault(slug(path.stem), path)) != path:
            here.refuse("", f"has the same id as {other.name}; rename one of them")
    return list(found.values())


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
