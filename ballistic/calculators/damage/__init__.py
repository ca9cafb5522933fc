"""The calculators, drawings and questions of the chapter “Armor and damage”."""
