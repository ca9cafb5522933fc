"""Finding a rulebook: a folder with `_config.yml` beside `data/`."""

from pathlib import Path

from ballistic.core.edition import Edition


def is_rulebook(folder: Path) -> bool:
    return (folder / "_config.yml").is_file() and (folder / "data").is_dir()


def packaged_rulebook() -> Path:
    """The rulebook inside the wheel, or around the package in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "rulebook" if is_rulebook(package / "rulebook") else package.parent


def nearest_rulebook(folder: Path) -> Path:
    folder = folder.resolve()
    return next(filter(is_rulebook, (folder, *folder.parents)), packaged_rulebook())


def load_edition(folder: str | Path = ".") -> Edition:
    """The edition of the nearest rulebook at or above `folder`, or else the packaged one."""
    from ballistic.core.loading import read_edition  # the browser starts from checked data, with no reader

    return read_edition(nearest_rulebook(Path(folder)) / "data")
