"""Measuring and moving: where things are on the table."""
