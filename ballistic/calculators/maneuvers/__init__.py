"""The calculators, drawings and questions of the chapter “Maneuvers”."""
