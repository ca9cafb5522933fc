"""The two kinds of table: looked up by id, or by the band that a number falls in."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from itertools import pairwise
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from ballistic.core.errors import InputError
from ballistic.core.names import slug, unknown
from ballistic.core.numbers import Exact

Row = TypeVar("Row", covariant=True)


class Index(Mapping[str, Row]):
    """Read-only rows by id, in the order of the file."""

    def __init__(self, rows: Mapping[str, Row] | Iterable[tuple[str, Row]] = ()) -> None:
        self._rows = dict(rows)

    def __getitem__(self, key: str) -> Row:
        return self._rows[key]

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __eq__(self, other: object) -> bool:
        return self._rows == other._rows if isinstance(other, Index) else super().__eq__(other)

    if not TYPE_CHECKING:
        # The inherited one raises and catches an error for each key that is missing.
        def get(self, key, default=None):
            return self._rows.get(key, default)

    def items(self) -> ItemsView[str, Row]:
        return self._rows.items()

    def values(self) -> ValuesView[Row]:
        return self._rows.values()

    def __hash__(self) -> int:
        return hash(frozenset(self._rows.items()))

    def __repr__(self) -> str:
        return f"Index({self._rows!r})"

    def pick(self, kind: str, name: str) -> Row:
        """The row that a caller named, or a refusal that offers the nearest id."""
        key = name if name in self._rows else slug(name)
        if key not in self._rows:
            raise InputError(unknown(kind, name, self._rows), kind)
        return self._rows[key]


class Named(Protocol):
    @property
    def name(self) -> str: ...


def names_of(*tables: Mapping[str, Named]) -> dict[str, str]:
    """Each row's name by its id, as a menu offers them."""
    return {key: row.name for table in tables for key, row in table.items()}


class Band(Protocol):
    @property
    def up_to(self) -> int | None: ...


BandRow = TypeVar("BandRow", bound=Band, covariant=True)


class Bands(tuple[BandRow, ...], Generic[BandRow]):
    """Rows that each run from just past the one before to their own `up_to`, so none can leave a gap.

    The last row also takes everything beyond it, and may leave `up_to` out.
    """

    def __new__(cls, rows: Iterable[BandRow]) -> "Bands[BandRow]":
        bands = super().__new__(cls, rows)
        if not bands:
            raise InputError("needs at least one row")
        for lower, upper in pairwise(bands):
            if lower.up_to is None:
                raise InputError("only the last row may leave out up-to")
            if upper.up_to is not None and upper.up_to <= lower.up_to:
                raise InputError(f"bands overlap: up-to {upper.up_to} comes after up-to {lower.up_to}")
        return bands

    def row_for(self, value: Exact) -> BandRow:
        for row in self:
            if row.up_to is None or value <= row.up_to:
                return row
        return self[-1]

    def spans(self, start: int = 0) -> Iterator[tuple[str, BandRow]]:
        """Each row with its range in whole numbers: "41–50", "7" or "181+"."""
        for row in self:
            if row.up_to is None:
                yield f"{start:,}+", row
            else:
                yield f"{start:,}" if start == row.up_to else f"{start:,}–{row.up_to:,}", row
                start = row.up_to + 1
