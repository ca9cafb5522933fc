"""A calculator that a live cell makes is hosted by the page."""

from IPython import get_ipython

from ballistic.core.edition import Edition
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


def reader_for(edition: Edition) -> ReaderState:
    reader = get_ipython().reader
    return reader if edition is reader.edition else ReaderState(edition, MemoryHost())
