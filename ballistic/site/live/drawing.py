"""What a live cell shows, as HTML: its boxes, text and pictures, around the controls of `stock.py`."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from ballistic.core.errors import InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.site.live import stock
from ballistic.widgets import controls
from ballistic.widgets.panel import Panel

_BOXES = {"VBox": "column", "HBox": "row", "Box": "row", "GridBox": "grid"}
PAGED = ("Tab", "Accordion", "Stack")
_WORDS = ("Output", "HTML", "Label")
_SHOWN = (*_BOXES, *PAGED, *_WORDS, *stock.CONTROLS, "Progress", "Valid", "Image")


def widgets_in(widget: Any) -> Iterator[Any]:
    """It and all within it, whether or not they are in view. Raises for one that the page cannot show."""
    if not isinstance(widget, Panel) and stock.kind_of(widget) not in _SHOWN:
        raise InputError(f"the page cannot show the widget {type(widget).__name__}")
    yield widget
    displayed = (output.get("data", {}).get("widget") for output in getattr(widget, "outputs", ()))
    for child in (*getattr(widget, "children", ()), *filter(None, displayed)):
        yield from widgets_in(child)


def answer_in(widgets: list[Any]) -> Any:
    """The widget that a screen reader should read out: the last `Output`, else the last with words, else the cell's."""
    if any(isinstance(widget, Panel) for widget in widgets):
        return None
    words = [widget for widget in widgets[1:] if stock.kind_of(widget) in _WORDS]
    outputs = [widget for widget in words if stock.kind_of(widget) == "Output"]
    return (outputs or words or widgets[:1])[-1]


class Drawing:
    def __init__(self, name_of: Callable[[Any], str], typed: stock.Typed, answer: Any) -> None:
        self.name_of = name_of
        self.typed = typed
        self.answer = answer

    def of(self, widget: Any) -> Content:
        kind = stock.kind_of(widget)
        if widget.layout.display == "none" or widget.layout.visibility == "hidden":
            return None
        if isinstance(widget, Panel):
            return tag("div.stock-calculator", widget.screen.body(), data_key="calculator")
        if kind in stock.CONTROLS:
            return stock.control(widget, self.name_of(widget), self.typed)
        if kind in _BOXES:
            way = "column" if (widget.layout.flex_flow or "").startswith("column") else _BOXES[kind]
            return tag(f"div.stock-{way}", map(self.of, widget.children))
        if kind in PAGED:
            return tag("div.stock-column", self._pages(widget))
        label = getattr(widget, "description", "")
        role = "status" if widget is self.answer else None
        return tag("div.stock-column", bool(label) and tag("span.label", label), self._contents(widget), role=role)

    def _contents(self, widget: Any) -> Content:
        match stock.kind_of(widget):
            case "HTML":
                return tag("div.stock-html", Html(widget.value))
            case "Label":
                return tag("p", widget.value)
            case "Valid":
                return tag("p", "✓" if widget.value else f"✗ {widget.readout}")
            case "Progress":
                done = str(widget.value - widget.min)
                return tag("progress", value=done, max=str(widget.max - widget.min), aria_label=widget.description)
            case "Image" if widget.format == "url":
                return tag("img", src=bytes(widget.value).decode(), alt=widget.tooltip or "")
            case "Image":
                address = f"data:image/{widget.format};base64,{b64encode(widget.value).decode()}"
                return tag("img", src=address, alt=widget.tooltip or "", width=widget.width or None)
        return self._outputs(widget.outputs)

    def _outputs(self, outputs: tuple[dict[str, Any], ...]) -> Iterator[Content]:
        for printed, group in groupby(outputs, lambda output: "text" in output):
            if printed:
                yield tag("pre", "".join(output["text"] for output in group).rstrip("\n"))
                continue
            for data in (output["data"] for output in group):
                if "widget" in data:
                    yield self.of(data["widget"])
                elif "text/html" in data:
                    yield tag("div.stock-html", Html(data["text/html"]))
                else:
                    yield tag("pre", data["text/plain"])

    def _pages(self, widget: Any) -> Iterator[Content]:
        name = self.name_of(widget)
        kind = stock.kind_of(widget)
        titles = [widget.get_title(place) or str(place + 1) for place in range(len(widget.children))]
        if kind == "Tab":
            yield controls.chips(name, {str(at): title for at, title in enumerate(titles)}, str(widget.selected_index))
        for place, child in enumerate(widget.children):
            is_open = place == widget.selected_index
            if kind == "Accordion":
                yield controls.button(name, "" if is_open else str(place), titles[place], expanded=is_open)
            if is_open:
                yield self.of(child)
