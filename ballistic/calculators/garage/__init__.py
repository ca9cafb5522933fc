"""The calculators, cards and drawings of the garage's chapters."""
