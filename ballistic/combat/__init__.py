"""Shooting, collisions, fire and dropped weapons, as steps from one state of a car to the next."""
