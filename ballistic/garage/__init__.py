"""Building cars: the car file, its figures, and the rules that it must keep."""
