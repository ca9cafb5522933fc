"""Drivers, cars and money that last from one fight to the next. docs/league.md shows them in use."""
