"""Loads ipywidgets' base classes without its stock controls, which the book does not use."""

from .domwidget import DOMWidget
from .widget import Widget

__all__ = ["DOMWidget", "Widget"]
