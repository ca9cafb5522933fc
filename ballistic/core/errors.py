"""Every refusal is a `BallisticError`, whose text is fit to show to a player."""

from collections.abc import Iterable
from typing import NamedTuple


class BallisticError(Exception):
    pass


class InputError(BallisticError):
    """A value that the rules cannot use. `field` names the input at fault, where there is one."""

    def __init__(self, cause: str, field: str = "") -> None:
        super().__init__(cause)
        self.field = field


class Unchosen(InputError):
    """An action that still lacks one of its fields."""


class Forbidden(InputError):
    """What a rule does not allow, but a referee may."""


class Mistakes(InputError):
    """Several things wrong within one table, each as its path, the text at fault, and the cause."""

    def __init__(self, found: Iterable[tuple[str, str, str]]) -> None:
        self.found = tuple(found)
        super().__init__("; ".join(f"{path}: {cause}" for path, _, cause in self.found))


class Fault(NamedTuple):
    """One thing wrong in a file. Line 0 means that no line is to blame."""

    file: str
    line: int
    field: str
    cause: str

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return ": ".join(part for part in (place, self.field, self.cause) if part)


class FileError(BallisticError):
    """A malformed file, with every fault found in it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(map(str, self.faults)))
