"""The calculators of Top Secret/S.I."""
