"""Vehicles for Wild Talents: an unofficial play aid."""
