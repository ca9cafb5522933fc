from dataclasses import dataclass


@dataclass(frozen=True)
class TopSecret:
    pass
