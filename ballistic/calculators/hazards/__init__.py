"""The calculators, drawings and questions of the chapter “Hazards”."""
