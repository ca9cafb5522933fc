"""Many fights between computer drivers, and what they add up to. docs/simulate.md shows them in use."""
