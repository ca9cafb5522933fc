"""The arena: the fight tracker with a map, which does the measuring."""
