"""The calculators, drawings and questions of the chapter “Money and fame”."""
