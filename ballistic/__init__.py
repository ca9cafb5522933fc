"""The rules of Ballistic, as data and short functions.

Every rule takes an `Edition` (see `load_edition`), returns a frozen value that keeps its working, and gets any
dice from its caller. Arithmetic is exact: integers and `Fraction`.
"""

from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError
from ballistic.core.rulebook import load_edition

__all__ = ["BallisticError", "Edition", "load_edition"]
