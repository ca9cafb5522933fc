"""A cell's output: HTML for the reader, and text for nbval."""

import os

from ballistic.core.markup import Html
from ballistic.widgets.assets import styles
from ballistic.widgets.still_charts import with_charts

# Set while the book is built or refreshed. Cells then make no widgets, and leave charts and links to the build.
STILL = "BALLISTIC_STILL"


def is_still() -> bool:
    return STILL in os.environ


class Shown:
    def __init__(self, html: Html, text: str) -> None:
        self.html = html
        self.text = text

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return styled(self.html)


def styled(html: Html) -> str:
    """HTML as a cell's output. The site has the styles already, and its build draws the charts."""
    if is_still():
        return html
    return f'<style>{styles()}</style><div class="ballistic">{with_charts(html)}</div>'
