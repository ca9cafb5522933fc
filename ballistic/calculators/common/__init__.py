"""Inputs and answers that the calculators of several subjects share."""
