"""As much of IPython's display as a live cell can use."""

from IPython import get_ipython


def display(*values: object, **_: object) -> None:
    for value in values:
        get_ipython().display(value)


def clear_output(wait: bool = False) -> None:
    get_ipython().clear_output()


class HTML:
    def __init__(self, data: str) -> None:
        self.data = data

    def _repr_html_(self) -> str:
        return self.data


class SVG(HTML):
    pass
