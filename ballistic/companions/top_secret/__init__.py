"""Driving in Top Secret/S.I.: an unofficial play aid."""
