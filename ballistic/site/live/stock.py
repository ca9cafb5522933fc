"""ipywidgets' own controls as the book's. Each is known by the view that it would ask Jupyter for."""

import math
from typing import Any, NamedTuple

from ballistic.core.errors import InputError
from ballistic.core.markup import Html, tag
from ballistic.core.numbers import read_exact, read_whole
from ballistic.widgets import controls

_SLIDERS = ("IntSlider", "FloatSlider", "FloatLogSlider", "SelectionSlider")
_RANGES = ("IntRangeSlider", "FloatRangeSlider", "SelectionRangeSlider")
_BOXES = ("IntText", "FloatText")
_MENUS = ("Dropdown", "Select")
_BUTTON_ROWS = ("RadioButtons", "ToggleButtons")
_FLAGS = ("Checkbox", "ToggleButton")
_TEXTS = ("Text", "Textarea", "Combobox")
# A link holds no free text, which a cell might put into its HTML.
LINKED = (*_SLIDERS, *_RANGES, *_BOXES, *_MENUS, *_BUTTON_ROWS, *_FLAGS, "SelectMultiple")
CONTROLS = (*LINKED, *_TEXTS, "Button")
_ONE_ROW = 30


class Typed(NamedTuple):
    """What is in a number's box, which may not be a number yet."""

    name: str = ""
    text: str = ""
    refused: bool = False


def kind_of(widget: Any) -> str:
    stock = str(widget._view_module).startswith("@jupyter-widgets/")
    return widget._view_name.removesuffix("View") if stock and widget._view_name else ""


def control(widget: Any, name: str, typed: Typed) -> Html:
    """It reports `name`. Paper has `data-said` in its place."""
    label = widget.description or getattr(widget, "tooltip", "") or ""
    said = "" if kind_of(widget) == "Button" else ": ".join(filter(None, [label, _said(widget)]))
    style = "fieldset.stock-control.snug" if kind_of(widget) in ("Button", *_FLAGS) else "fieldset.stock-control"
    return tag(style, _control(widget, name, label, typed), disabled=widget.disabled, data_key=name, data_said=said)


def _control(widget: Any, name: str, label: str, typed: Typed) -> Html:
    kind = kind_of(widget)
    spoken = label or "Value"
    options = {str(place): text for place, text in enumerate(getattr(widget, "_options_labels", ()))}
    if kind == "Button":
        style = "primary" if widget.button_style in ("primary", "success") else ""
        return controls.button(name, "", label or widget.icon.replace("-", " ") or "Go", style=style)
    if kind == "ToggleButton":
        return controls.button(name, "no" if widget.value else "yes", spoken, pressed=widget.value)
    if kind == "Checkbox":
        return controls.toggle(name, spoken, widget.value)
    if kind in _SLIDERS + _RANGES:
        inside = _sliders(widget, name, spoken)
    elif kind in _BOXES:
        text = typed.text if typed.name == name else text_of(widget)
        inside = controls.stepper(name, spoken, text, typed.name == name and typed.refused, "text")
    elif kind in _MENUS:
        inside = controls.select(name, spoken, text_of(widget), options)
    elif kind in _BUTTON_ROWS:
        style = "stacked" if len("".join(options.values())) > _ONE_ROW or len(options) > 6 else ""
        inside = controls.segments(name, spoken, text_of(widget), options, style)
    elif kind == "SelectMultiple":
        inside = controls.toggles(name, spoken, text_of(widget).split(","), options)
    elif kind == "Textarea":
        inside = tag("textarea", f"\n{widget.value}", name=name, rows=widget.rows or 3, aria_label=spoken)
    else:
        listed = f"{name}-options" if kind == "Combobox" else None
        hints = {"placeholder": widget.placeholder.strip("\u200b"), "list": listed, "aria_label": spoken}
        usual = listed and tag("datalist", (tag("option", value=option) for option in widget.options), id=listed)
        inside = tag("div", tag("input", type="text", name=name, value=widget.value, **hints), usual)
    return controls.field(name, label, inside)


def _sliders(widget: Any, name: str, label: str) -> Html:
    """A range has a slider for each end."""
    kind = kind_of(widget)
    stops = (0, len(widget._options_labels) - 1, 1) if "Selection" in kind else (widget.min, widget.max, widget.step)
    low, high, step = map(str, stops)
    ends = {f"{name}:0": f"{label}, from", f"{name}:1": f"{label}, to"} if kind in _RANGES else {name: label}
    scale = {"min": low, "max": high, "step": step, "aria_valuetext": _said(widget)}
    sliders = (
        tag("input", type="range", name=end, value=at, aria_label=ends[end], **scale)
        for end, at in zip(ends, text_of(widget).split(","), strict=True)
    )
    return tag("div.stock-slider", tag("div", sliders), widget.readout and tag("b", _said(widget), aria_hidden="true"))


def _said(widget: Any) -> str:
    if kind_of(widget) in _FLAGS:
        return "yes" if widget.value else "no"
    between = "–" if kind_of(widget) in _RANGES else ", "
    if hasattr(widget, "_options_labels"):
        return between.join(widget._options_labels[place] for place in _each(widget.index))
    try:
        return between.join(format(value, getattr(widget, "readout_format", "")) for value in _each(widget.value))
    except ValueError:
        # The format is d3's, which has a few more forms than Python's.
        return between.join(map(str, _each(widget.value)))


def _each(value: Any) -> tuple[Any, ...]:
    if value is None:
        return ()
    return value if isinstance(value, tuple) else (value,)


def text_of(widget: Any) -> str:
    """Its setting, as its control reports it and as a link holds it."""
    if kind_of(widget) in _FLAGS:
        return _said(widget)
    if kind_of(widget) == "FloatLogSlider":
        return str(round(math.log(widget.value, widget.base), 12))
    return ",".join(map(str, _each(widget.index if hasattr(widget, "_options_labels") else widget.value)))


def whole_text(widget: Any, part: str, text: str) -> str:
    """The setting after one `part` of a control has reported: a range's end, a tick box, or − or +."""
    if part == "step":
        stepped = round(widget.value + read_whole(text) * (widget.step or 1), 12)
        return str(min(max(stepped, getattr(widget, "min", stepped)), getattr(widget, "max", stepped)))
    now = text_of(widget).split(",")
    if kind_of(widget) == "SelectMultiple":
        ticked = {*now, part} if text == "yes" else set(now) - {part}
        return ",".join(sorted(filter(None, ticked), key=int))
    # One end stops at the other.
    return f"{min(text, now[1], key=float)},{now[1]}" if part == "0" else f"{now[0]},{max(text, now[0], key=float)}"


def setting(widget: Any, text: str) -> tuple[str, object]:
    """The trait and value that `text` stands for. ipywidgets would silently move a number into its range."""
    kind = kind_of(widget)
    if kind in _TEXTS:
        return "value", text
    if kind in _FLAGS:
        return "value", text == "yes"
    several = kind in _RANGES or kind == "SelectMultiple"
    parts = [part for part in text.split(",") if part] if several else [text]
    if kind in _RANGES and len(parts) != 2:
        raise InputError("needs both its ends")
    if hasattr(widget, "_options_labels"):
        if not (text or several):
            return "index", None
        places = tuple(_within(read_whole(part), 0, len(widget._options_labels) - 1) for part in parts)
        return "index", places if several else places[0]
    numbers = (read_whole(part) if kind.startswith("Int") else _float(part) for part in parts)
    values = tuple(_within(n, getattr(widget, "min", -math.inf), getattr(widget, "max", math.inf)) for n in numbers)
    if kind == "FloatLogSlider":
        return "value", widget.base ** values[0]
    return "value", values if several else values[0]


def _float(text: str) -> float:
    """A slider may report 1e-7, and a reader may type 1/2."""
    try:
        return float(text)
    except ValueError:
        return float(read_exact(text))


def _within(number: float, low: float, high: float) -> float:
    if not (math.isfinite(number) and low <= number <= high):
        raise InputError(f"must be from {low} to {high}" if math.isfinite(low) else "must be a number")
    return number
