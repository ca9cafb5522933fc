"""Simulations on the site: the simulator, the matchup's "Fight it out", and the builder's trial."""
