"""Pyodide looks up a few of asyncio's names as it starts. The worker answers at once, so none is ever called."""


def __getattr__(name: str) -> None:
    if name.startswith("__"):
        raise AttributeError(name)
