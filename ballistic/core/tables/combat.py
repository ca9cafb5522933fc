from dataclasses import dataclass


@dataclass(frozen=True)
class Combat:
    pass
