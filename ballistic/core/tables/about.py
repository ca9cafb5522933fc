from dataclasses import dataclass

ALL = "all"
_DESIGNER = "Gunhead"


@dataclass(frozen=True)
class About:
    """`name` is this edition's. `game` and `designer` are the original's, which its license says must be credited."""

    name: str
    game: str
    designer: str
    book_title: str = "Ballistic"
    credit: str = ""
    language: str = "en"
    # The rulings that the game's author has adopted, by id, or `ALL`.
    official_rulings: tuple[str, ...] = ()
    # The names of the house-rule files that have been laid over it.
    overlays: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return ", with ".join((self.name, *self.overlays))

    @property
    def creators(self) -> str:
        """The license asks every copy to credit the game's designer, whoever else an edition names."""
        return self.designer if _DESIGNER in self.designer else f"{self.designer}, after Ballistic by {_DESIGNER}"

    @property
    def disclaimer(self) -> str:
        if ALL in self.official_rulings:
            return f"The rulings on {self.book_title} are official."
        if self.official_rulings:
            return "Rulings marked as official are the author's, and the rest are this edition's."
        return "The rulings are this edition's, not the author's."

    def statements(self) -> dict[str, str]:
        """Sentences that follow from the rest, for a chapter to quote as it does a figure."""
        if self.official_rulings:
            adopted = "its rulings" if ALL in self.official_rulings else "some of its rulings"
            endorsement = f"The game's author has since adopted {adopted} as official."
        else:
            endorsement = "The people named above had no part in it, and have not endorsed it."
        return {"disclaimer": self.disclaimer, "endorsement": endorsement}
