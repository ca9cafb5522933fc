"""The calculators, drawings and questions of the chapter “Characters”."""
