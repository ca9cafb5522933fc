"""Runs in the browser: imports each module from whichever zip of the bundle holds it."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

FOLDER = "/zips"


class ZipFinder:
    """A page fetches its zips ahead. For any that it did not foresee, `fetch` waits until that one is in `FOLDER`."""

    def __init__(self, fetch: Callable[[str], object]) -> None:
        self.fetch = fetch
        # The bundler writes this module.
        self.zip_of: dict[str, str] = import_module("_zip_index").ZIP_OF

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.zip_of:
            return None
        archive = f"{FOLDER}/{self.zip_of[name]}.zip"
        if not Path(archive).exists():
            self.fetch(self.zip_of[name])
        return zipimporter("/".join([archive, *name.split(".")[:-1]])).find_spec(name)


def use_zips(fetch: Callable[[str], object] = lambda name: None) -> None:
    """It comes first, because a restored snapshot remembers the contents of zips that may not be here yet."""
    others = [finder for finder in sys.meta_path if not isinstance(finder, ZipFinder)]
    sys.meta_path[:] = [ZipFinder(fetch), *others]
