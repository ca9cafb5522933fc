from dataclasses import dataclass


@dataclass(frozen=True)
class Money:
    pass
