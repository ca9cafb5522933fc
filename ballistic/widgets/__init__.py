"""Calculators on a page: a `Screen` writes HTML, and a `Panel` widget shows it and reports what is touched."""
