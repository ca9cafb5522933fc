"""The page already has the view, so the part of anywidget that ships and reloads one is not needed."""

from ipywidgets import DOMWidget as AnyWidget

__all__ = ["AnyWidget"]
