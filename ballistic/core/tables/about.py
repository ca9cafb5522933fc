from dataclasses import dataclass


@dataclass(frozen=True)
class About:
    name: str
    game: str
    designer: str
    # The names of the house-rule files that have been laid over it.
    overlays: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return ", with ".join((self.name, *self.overlays))
