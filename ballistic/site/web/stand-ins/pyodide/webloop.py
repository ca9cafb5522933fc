"""The worker answers each message at once, so it needs no event loop."""

# A snapshot expects Python to hold this.
from pyodide_js._api import scheduleCallback

__all__ = ["scheduleCallback"]


def _initialize_event_loop() -> None:
    pass
