"""Stands where IPython would: it runs a page's live cells, and gathers what they print and display."""

import ast
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from typing import Any

import comm
import ipywidgets
import traitlets
from ipywidgets import Output, Widget

from ballistic.core import rulebook
from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError
from ballistic.widgets.reader_state import ReaderState

_IPYTHON: Any = import_module("IPython")


class Shell:
    """`code` is each cell's number and source. The cells share their names, as in a notebook."""

    def __init__(self, code: Sequence[tuple[int, str]], reader: ReaderState) -> None:
        self.code = code
        self.reader = reader
        # By cell, what it showed, and what stopped it.
        self.outputs: dict[int, Any] = {}
        self.faults: dict[int, str] = {}
        self.edition: Edition | None = None
        self._widgets: list[Any] = []
        self._targets: list[Any] = []
        self._caught: list[str] = []

    def keep_up(self) -> None:
        """Run the cells, unless they have run under the rules that are in force."""
        if self.edition is self.reader.edition:
            return
        self.close()
        self.edition = self.reader.edition
        names: dict[str, object] = {"__name__": "__main__", "display": import_module("IPython.display").display}
        for number, source in self.code:
            with self.running() as (self.outputs[number], faults):
                _run(source, names)
            if faults:
                self.faults[number] = faults[0]

    def close(self) -> None:
        """ipywidgets keeps every widget until it is closed."""
        while self._widgets:
            self._widgets.pop().close()
        self.faults = {}

    @contextmanager
    def running(self, output: Any = None) -> Iterator[tuple[Any, list[str]]]:
        """For any of the author's code. Yields the `Output` for what no other captures, and the list of its faults."""
        page_comm = comm.create_comm
        watchers = list(self.reader.watchers)
        # The page is sent each cell's HTML, and need not hear from the widgets themselves.
        comm.create_comm = comm.DummyComm
        Widget.on_widget_constructed(self._widgets.append)
        _IPYTHON.shell = self
        rulebook.page_edition = self.reader.edition
        self._caught = []
        self._targets = [output or Output()]
        self.clear_output()
        try:
            with redirect_stdout(self):
                yield self._targets[0], self._caught
        except (Exception, SystemExit):
            self.showtraceback()
        finally:
            rulebook.page_edition = _IPYTHON.shell = None
            Widget.on_widget_constructed(None)
            comm.create_comm = page_comm
            # A calculator that was made here is redrawn by its cell.
            self.reader.watchers[:] = watchers

    def showtraceback(self) -> None:
        """ipywidgets calls this when a callback raises."""
        error = sys.exception()
        self._caught.append(str(error) if isinstance(error, BallisticError) else f"{type(error).__name__}: {error}")

    def write(self, text: str) -> int:
        self._targets[-1].append_stdout(text)
        return len(text)

    def flush(self) -> None:
        pass

    def display(self, value: Any) -> None:
        self._targets[-1].append_display_data(value)

    def clear_output(self) -> None:
        self._targets[-1].outputs = ()


def _run(source: str, names: dict[str, object]) -> None:
    cell = ast.parse(source)
    last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, "cell", "exec"), names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
        # `interact(f)` hands back its function, which is no news to a reader.
        if value is not None and not callable(value) and not source.rstrip().endswith(";"):
            _IPYTHON.shell.display(value)


def _append_display_data(output: Any, value: Any) -> None:
    data: dict[str, object] = {"text/plain": repr(value)}
    if isinstance(value, Widget):
        data = {"widget": value}
    for method in "_repr_svg_", "_repr_html_":
        if not isinstance(value, type) and hasattr(value, method) and (html := getattr(value, method)()):
            data = {"text/html": html}
    output.outputs += ({"output_type": "display_data", "data": data},)


def _stop_capturing(output: Any, *_: object) -> None:
    _IPYTHON.shell._targets.pop()


# Jupyter leaves these to its own page: sending output to an `Output`, and links that need no kernel.
Output.__enter__ = lambda output: _IPYTHON.shell._targets.append(output)
Output.__exit__ = _stop_capturing
Output.append_display_data = _append_display_data
for _package in ipywidgets, ipywidgets.widgets:
    _package.jslink = traitlets.link
    _package.jsdlink = traitlets.dlink
