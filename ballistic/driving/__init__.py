"""Speed, maneuvers, hazards and losing control."""
