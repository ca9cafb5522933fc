"""A calculator that a live cell makes is hosted by the page, which draws its charts too."""

from IPython import get_ipython

from ballistic.core.edition import Edition
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


def with_charts(html: str) -> str:
    return html


def reader_for(edition: Edition) -> ReaderState:
    reader = get_ipython().reader
    return reader if edition is reader.edition else ReaderState(edition, MemoryHost())
