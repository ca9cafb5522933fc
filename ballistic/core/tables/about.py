from dataclasses import dataclass


@dataclass(frozen=True)
class About:
    name: str
    game: str
    designer: str
