"""Values that draw themselves in a notebook."""


class Drawn:
    """`show/values.py` has the drawing of each subclass."""

    def _repr_html_(self) -> str | None:
        # The one import that points away from the core. Only a notebook ever runs it.
        from ballistic.show.values import html_of

        return html_of(self)
