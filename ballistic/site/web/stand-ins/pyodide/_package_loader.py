"""The book installs no packages. Pyodide asks only where they would go."""

# A snapshot expects Python to hold this.
from pyodide_js import loadedPackages

__all__ = ["loadedPackages"]


class _Folder:
    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
