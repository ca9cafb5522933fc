"""Computer drivers, and the door through which any driver plays. docs/drivers.md shows them in use."""
