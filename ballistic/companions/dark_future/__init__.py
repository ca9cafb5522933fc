"""Off-road driving in Dark Future: an unofficial play aid."""
