"""The question that a person is asked when the computer attacks them: whether to evade, and how."""

from dataclasses import replace
from fractions import Fraction

from ballistic.apps.arena.plan import shift_toward
from ballistic.apps.arena.sheets import SHIFTS, asking
from ballistic.apps.tracker.fields import evasion_dice
from ballistic.apps.tracker.pieces import group
from ballistic.arena.actions import Drive, FireAt
from ballistic.arena.attacking import Shot
from ballistic.arena.evading import check_shift
from ballistic.combat.volley_odds import face_chance
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, tag
from ballistic.core.numbers import counted, decimal, percent
from ballistic.driving.checks import LARGEST_BONUS
from ballistic.driving.evasion import evasion_odds, most_dice
from ballistic.fight.board import Board
from ballistic.widgets.controls import button, chips


def threat_words(action: FireAt | Drive, name: str, board: Board) -> str:
    if isinstance(action, Drive):
        return f"{action.car} is about to ram {name}."
    shot = action.measured(board)
    salvos = shot.action.salvos(shot.board)
    where = f"{name}'s {shot.side} ({decimal(board.car(name).state.armor[shot.side])} armor)"
    shots = counted(sum(salvo.shots for salvo in salvos), "shot")
    odds = "a flame cannot miss" if shot.cone else f"{shots} at {percent(_chance(shot, 0))}"
    return f"{action.who} fires its {salvos[0].name} at {where}: {odds}."


def dice_to_evade(action: FireAt | Drive, name: str, board: Board) -> int:
    """The most that would help. Against a ram or a flame, a die only pays for the shift."""
    if isinstance(action, Drive) or action.measured(board).cone:
        return 1
    return most_dice(evasion_dice(board.car(name), board), board.edition)


def evasion_sheet(action: FireAt | Drive, name: str, dice: int, board: Board) -> Content:
    """A button for each way that is open. Each reports `evasion` with the side to shift to."""
    most = dice_to_evade(action, name, board)
    dice = min(dice, most)
    shot = action.measured(board) if isinstance(action, FireAt) else None
    feet = board.edition.maneuvers.evasion.sideways
    gain = f"shifts you {feet} ft, which may take you clear"
    ways = [side for side in SHIFTS if side and _is_clear(side, name, board)]
    if shot and not shot.cone:
        bonuses = evasion_odds(dice, board.car(name).speed, board.edition)
        chance = sum((share * _chance(shot, bonus) for bonus, share in bonuses.items()), Fraction(0))
        gain = f"brings each shot down to {percent(chance)}, and may shift you {feet} ft"
        ways.insert(0, "")
    counts = {str(count): str(count) for count in range(1, most + 1)}
    keys = (button("evasion", side, SHIFTS[side], label=f"Evade: {SHIFTS[side].lower()}") for side in ways)
    return (
        tag("p.note", f"Evading with {counted(dice, 'die', 'dice')} {gain}. You then cannot counter-attack."),
        most > 1 and asking("Dice", chips("evasion-dice", counts, str(dice), "Dice to evade with")),
        group("Evade", keys, style="tight") or tag("p", "There is no room to shift."),
    )


def _chance(shot: Shot, evasion: int) -> Fraction:
    """That of its best salvo. What evasion adds to the target counts as it would if taken from the firer."""
    action = replace(shot.action, modifier=-min(evasion, LARGEST_BONUS))
    return max(face_chance(salvo.needs) for salvo in action.salvos(shot.board))


def _is_clear(side: str, name: str, board: Board) -> bool:
    shift = shift_toward(side, name, board)
    assert shift
    try:
        check_shift(board, name, shift, 1)
    except InputError:
        return False
    return True
