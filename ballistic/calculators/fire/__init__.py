"""The calculators, drawings and questions of the chapter “Fire and engines”."""
