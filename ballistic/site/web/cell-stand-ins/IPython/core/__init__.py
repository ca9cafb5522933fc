"""ipywidgets imports this for a method that the page replaces."""
