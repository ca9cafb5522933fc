"""The calculators of Wild Talents."""
