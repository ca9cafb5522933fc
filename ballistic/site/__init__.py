"""Publishing: the Sphinx extension and theme, and the bundle that runs in the browser."""
