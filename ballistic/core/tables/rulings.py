from dataclasses import dataclass, field

from ballistic.core.lookup import Index
from ballistic.core.names import check_known


@dataclass(frozen=True)
class Switch:
    """A ruling's working alternatives: each choice's id, and what it does in a few words. The first is the ruling."""

    default: str
    choices: Index[str]
    # What a chapter says for a choice, in place of the ruling's sentence, where the few words are too few to play by.
    instead: Index[str] = field(default_factory=Index)

    def __post_init__(self) -> None:
        check_known("default", self.default, self.choices)
        for choice in self.instead:
            check_known("choice", choice, self.choices)


@dataclass(frozen=True)
class Ruling:
    """This edition's answer where the printed game is silent or at odds with itself."""

    title: str
    text_says: str
    ruling: str
    why: str
    other_reading: str = ""
    invented: bool = False
    switch: Switch | None = None
    # The name of its file in `data/rulings/`, unless it gives one.
    area: str = ""
