from dataclasses import dataclass


@dataclass(frozen=True)
class Characters:
    pass
