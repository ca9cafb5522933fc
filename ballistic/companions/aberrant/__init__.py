"""Vehicles for Aberrant 2.0: an unofficial play aid."""
