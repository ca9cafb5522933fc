"""The calculators, drawings and questions of the chapter “Dice and the turn”."""
