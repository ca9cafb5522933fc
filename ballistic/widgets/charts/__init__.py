"""Altair charts over an empty dataset named `rows`. The browser gets their specs, and never imports this."""
