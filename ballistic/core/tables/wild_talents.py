from dataclasses import dataclass


@dataclass(frozen=True)
class WildTalents:
    pass
