"""The fight tracker, a view of `ballistic.fight`."""
