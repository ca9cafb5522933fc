"""Native controls, sized for thumbs. Each reports its `name` and raw value; none checks or corrects what is typed."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from ballistic.core import limits
from ballistic.core.markup import Content, Html, tag
from ballistic.widgets.events import STEP

# Most controls are the same from one answer to the next. Typed, so that plain text never stands for equal `Html`.
_kept = lru_cache(maxsize=512, typed=True)


def button(
    name: str,
    value: str,
    *content: Content,
    style: str = "",
    label: str = "",
    enabled: bool = True,
    pressed: bool | None = None,
    expanded: bool | None = None,
    current: bool = False,
) -> Html:
    """Reports `(name, value)`. One that can be `pressed`, or shows and hides what follows it, says which it is."""
    # aria-disabled keeps the focus on a button that has just run out of things to do.
    states = {"pressed": pressed, "expanded": expanded, "current": current or None, "disabled": not enabled or None}
    aria = {f"aria_{state}": str(on).lower() for state, on in states.items() if on is not None}
    return tag(
        f"button.{style}", *content, type="button", data_name=name, data_value=value, aria_label=label or None, **aria
    )


def field(name: str, label: str, *content: Content, unit: str = "", style: str = "") -> Html:
    """A caption over its control."""
    caption = tag("span.label", label, bool(unit) and tag("span.unit", f" {unit}"), aria_hidden="true")
    return tag(f"div.field.{style}", caption, *content, data_key=name)


def text_box(name: str, label: str, text: str, invalid: bool, keyboard: str) -> Html:
    flags = {"aria_invalid": "true" if invalid else None, "spellcheck": "false", "autocapitalize": "off"}
    return tag("input", type="text", name=name, value=text, inputmode=keyboard, aria_label=label, **flags)


def entry(name: str, prefix: str, label: str) -> Html:
    """A number that is reported, after `prefix`, only once it is all typed."""
    box = tag("input", type="text", inputmode="numeric", placeholder=label, aria_label=label)
    return tag("div.typed-in", box, button(name, prefix, "OK", label=f"Enter {label.lower()}"))


@_kept
def stepper(name: str, label: str, text: str, invalid: bool, keyboard: str) -> Html:
    """A number between − and +, which report `name + STEP` with -1 or 1."""
    return tag(
        "div.stepper",
        button(name + STEP, "-1", "−", label=f"Less: {label}"),
        text_box(name, label, text, invalid, keyboard),
        button(name + STEP, "1", "+", label=f"More: {label}"),
    )


def slider(name: str, label: str, value: int, low: int, high: int, step: int) -> Html:
    return tag(
        "input", type="range", name=name, min=low, max=high, step=step, value=value, aria_label=f"{label} slider"
    )


def segments(name: str, label: str, chosen: str, options: Mapping[str, str], style: str = "") -> Html:
    """Every option in view, one tap each."""
    radios = (_radio(name, value, text, value == chosen) for value, text in options.items())
    return tag(f"div.segments.{style}", radios, role="radiogroup", aria_label=label)


@_kept
def _radio(name: str, value: str, text: str, checked: bool) -> Html:
    return tag("label", tag("input", type="radio", name=name, value=value, checked=checked), tag("span", text))


@_kept
def _option(value: str, text: str, selected: bool) -> Html:
    return tag("option", text, value=value, selected=selected)


def select(name: str, label: str, chosen: str, options: Mapping[str, str]) -> Html:
    shown = options if chosen in options else {chosen: chosen or "Choose…", **options}
    choices = (_option(value, text, value == chosen) for value, text in shown.items())
    return tag("select", choices, name=name, aria_label=label)


@_kept
def toggle(name: str, label: str, on: bool) -> Html:
    """Reports "yes" or "no"."""
    return tag("label.toggle", tag("input", type="checkbox", name=name, checked=on), tag("span", label), data_key=name)


def toggles(name: str, label: str, chosen: Iterable[str], options: Mapping[str, str]) -> Html:
    """Each reports as `name:id`."""
    boxes = (toggle(f"{name}:{key}", text, key in chosen) for key, text in options.items())
    return tag("div.fields", boxes, role="group", aria_label=label)


def chips(name: str, options: Mapping[str, str], chosen: str, label: str = "") -> Html:
    """A button for each option, with the chosen one pressed."""
    buttons = (button(name, value, text, pressed=value == chosen) for value, text in options.items())
    return tag("div.chips", buttons, role="group" if label else None, aria_label=label or None)


def upload(name: str, label: str, accept: str, limit: int = limits.FILE_BYTES) -> Html:
    """Reports the file as "<its bytes in base64>:<its name>", cut off just past the size limit.

    Past a limit of megabytes, it reports "><the limit in MB>:<its name>" instead.
    """
    # A phone may have added ".txt" to the name, and its picker goes by media type, which it may not know.
    anything_like = f"{accept},.txt,text/plain,application/json,application/yaml,application/octet-stream"
    picker = tag("input", type="file", name=name, accept=anything_like, data_limit=limit)
    return tag("label.upload", picker, tag("span", label))


def fold(title: str, *content: Content, note: str = "", open_: bool = False) -> Html:
    """A section that the reader opens and shuts; `open_` is only how it starts."""
    summary = tag("summary", title, bool(note) and tag("span.note", note))
    return tag("details.fold", summary, *content, open=open_, data_key=title)
