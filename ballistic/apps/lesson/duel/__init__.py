"""The first duel: one fight in the arena against the rookie, with a coach."""
