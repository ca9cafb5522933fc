from dataclasses import dataclass


@dataclass(frozen=True)
class Aberrant:
    pass
