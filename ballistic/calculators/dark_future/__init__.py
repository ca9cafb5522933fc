"""The calculators of Dark Future."""
