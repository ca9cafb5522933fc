"""The car builder, and the garage of saved cars that other screens pick from."""
