"""The view and styles that the site and JupyterLab share."""

from pathlib import Path

_WEB = Path(__file__).parent / "web"


def view_script(*, with_arena: bool = True) -> str:
    """One module, since anywidget loads a view from a string and cannot follow its imports.

    Without the arena's script, the view fetches it from beside itself when a map first shows.
    """
    names = "morph.js", "effects.js", "sharing.js", "terms.js", "drag.js", "panel.js"
    scripts = [(_WEB / name).read_text("utf-8") for name in names]
    return "\n".join([arena_script(), *scripts] if with_arena else scripts)


def arena_script() -> str:
    return (_WEB / "arena.js").read_text("utf-8")


def styles() -> str:
    first = [_WEB / name for name in ("tokens.css", "controls.css", "calculator.css")]
    return "\n".join(path.read_text("utf-8") for path in first + sorted(set(_WEB.glob("*.css")) - set(first)))
