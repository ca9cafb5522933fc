"""The shape of each section of `data/`. Section `speed` is class `Speed` in module `speed`."""
