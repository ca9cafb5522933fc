from dataclasses import dataclass


@dataclass(frozen=True)
class DarkFuture:
    pass
