"""The calculators of Aberrant 2.0."""
