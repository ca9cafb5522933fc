"""The view and styles that the site and JupyterLab share."""

from pathlib import Path

_WEB = Path(__file__).parent / "web"


def view_script() -> str:
    """One module, since anywidget loads a view from a string and cannot follow its imports."""
    names = "morph.js", "effects.js", "sharing.js", "terms.js", "drag.js", "arena.js", "panel.js"
    return "\n".join((_WEB / name).read_text("utf-8") for name in names)


def styles() -> str:
    first = [_WEB / name for name in ("tokens.css", "controls.css", "calculator.css")]
    return "\n".join(path.read_text("utf-8") for path in first + sorted(set(_WEB.glob("*.css")) - set(first)))
