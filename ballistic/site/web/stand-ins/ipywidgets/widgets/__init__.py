"""Loads ipywidgets' base classes without its stock controls, which only live cells use."""

from .domwidget import DOMWidget as DOMWidget
from .widget import Widget as Widget
