"""The bands of range within which an attack stays the same, so that one tap gives an exact answer."""

from collections.abc import Iterator

from ballistic.combat.hand_weapons import hand_weapon
from ballistic.combat.orders import weapon_of
from ballistic.combat.targeting import Weapon
from ballistic.core.tables.equipment import Gun, Rocket
from ballistic.fight import actions as do
from ballistic.fight.board import Board

_MOST = 4


def range_bands(action: do.Shoot | do.HandShot, board: Board) -> list[range]:
    """The nearest few, in feet. There are none if the range does not count."""
    edition = board.edition
    reaches = list[int]()
    if isinstance(action, do.Shoot):
        car = board.car(action.car)
        armed = (one for one in action.order(board).triggers if car.item(one.item).kind in ("gun", "rocket"))
        weapons = [weapon_of(car, trigger, edition) for trigger in armed]
    else:
        weapons = [hand_weapon(held := action.held(board), None, edition)]
        reaches += filter(None, [edition.gear.items[held.id].thrown])
    reaches += (it.part.cone.length for it in weapons if isinstance(it.part, Gun) and it.part.cone)
    ends = sorted({*reaches, *(end for weapon in weapons for end in _ends(weapon))})
    ends = [end for end in ends if end <= min(reaches, default=end)][:_MOST]
    return [range(before + 1, end + 1) for before, end in zip([-1, *ends], ends, strict=False)]


def span(band: range) -> str:
    return f"{band[0]}–{band[-1]}" if len(band) > 1 else str(band[0])


def _ends(weapon: Weapon) -> Iterator[int]:
    if isinstance(weapon.part, Rocket):
        yield from (weapon.part.range_step * steps - 1 for steps in range(1, _MOST + 1))
    for spread in filter(None, (modifier.spread for modifier in weapon.modifiers.values())):
        yield from (spread.close, *(spread.far + spread.step * steps for steps in range(_MOST)))
