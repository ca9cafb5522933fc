"""Quick work with values that never change, of which a fight makes thousands."""

import dataclasses
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

__all__ = ["memoized", "replace"]

Function = TypeVar("Function", bound=Callable[..., object])


def memoized(size: int) -> Callable[[Function], Function]:
    """`lru_cache`, with its arguments still checked by type. A house rule makes another edition, and so another key."""
    return cast(Callable[[Function], Function], lru_cache(maxsize=size))


if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value: Any, /, **changes: Any) -> Any:
        """`dataclasses.replace`, which is several times slower because it sets the fields one by one."""
        kind = type(value)
        fields = value.__dict__ | changes
        # One too many is a cached property, which must not be copied, or else a mistaken name.
        if len(fields) != len(kind.__dataclass_fields__):
            return dataclasses.replace(value, **changes)
        copy = object.__new__(kind)
        object.__setattr__(copy, "__dict__", fields)
        if hasattr(copy, "__post_init__"):
            copy.__post_init__()
        return copy
