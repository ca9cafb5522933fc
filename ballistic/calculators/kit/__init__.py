"""What calculators are declared with."""
