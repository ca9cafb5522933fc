"""Learning by playing: a tour of a sheet, a guided duel, and questions on each chapter."""
