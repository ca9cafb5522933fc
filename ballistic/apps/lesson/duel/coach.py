"""What the coach says. Every figure and name comes from the fight, and a [word] in brackets explains itself."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import dist

from ballistic.apps.arena.plan import Plan
from ballistic.apps.lesson.duel import flank, ideas
from ballistic.apps.lesson.duel.yard import learner, main_gun, rival
from ballistic.arena.actions import FireAt
from ballistic.arena.options import option_for
from ballistic.arena.world import world_of
from ballistic.combat.ability import acceleration_of, best_attempt, dice_left
from ballistic.combat.damage import FLANKS
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.markup import Html, join, tag
from ballistic.core.names import listed, uncapitalized
from ballistic.core.numbers import counted, decimal
from ballistic.driving.distance import travel
from ballistic.fight.board import Board
from ballistic.widgets.terms import term

THREAT = (
    "You get a few [handling dice] each turn. Any that you have not spent can buy an [evasion]. "
    "**Tap a way to evade, or Don't evade.**"
)
COUNTER = "With shots left over from your turn, you may make a [counter-attack]. **Tap Fire, or Hold fire.**"
QUESTION = "A hit, a bump or a [skid] can call for a [handling check] too. Choose how many dice to roll for it."
DUE = "Some things must be settled as a turn opens, such as a [skid] or a fire."
REAL_DICE = "Roll what the top of the screen asks for, and tap in each die."
# A car that meets the rookie much faster overshoots, and then has it on its tail for the rest of the duel.
_TURNING_SPEED = 10
_CLOSE_FEET = 120
_YARD_SPEED = 35
UNITS = {"mph": "miles per hour", "ft": "feet", "HP": "hit points"}


def explanation(idea: int, board: Board) -> str:
    """The rule that an idea is about."""
    car = board.car(learner(board))
    edition = board.edition
    match idea:
        case ideas.MOVE:
            feet = _feet(car.speed, board)
            return (
                f"You drive {car.name}, the yellow car. At {car.speed} miles per hour (mph) it must move {feet} feet "
                "(ft), to its ghost. Each car's card shows its [hull], in [hit points] (HP)."
            )
        case ideas.SPEED:
            gain = acceleration_of(car, board.road, edition).total
            return (
                f"A turn opens with the [Speed Phase], in which you can gain up to {gain} mph, or brake. "
                "The new speed sets how far you go on your next turn."
            )
        case ideas.STEER:
            return (
                "A [bend] has a [difficulty], written as D and the total that you need. "
                f"Your [Drive] skill of {best_attempt(car, board.road, edition).drive} counts toward it."
            )
        case ideas.DICE:
            dice = counted(dice_left(car, board.road, edition), "[handling die]", "[handling dice]")
            return (
                f"You have {dice} this turn. Those that you spend on a bend are added to your Drive. "
                "Fall short, and you roll on a [crash table]."
            )
        case ideas.FLANK:
            return f"Your gun is fixed, so you aim it by steering. {_why_flank(board)}"
        case ideas.ARMOR:
            return "Hits that get past a [deflection] roll do damage: to that side's [armor], and then to the [hull]."
    finish = "Wear through one side's [armor], and wreck the [hull]. Attacks cost [action points]."
    return f"{finish} {_other_weapons(board)}".strip()


def task(idea: int, plan: Plan) -> str:
    """What to do now."""
    board = plan.board
    car = board.car(plan.name) if not board.on_foot(plan.name) else None
    if car and idea == ideas.FLANK and (flanking := _flank_task(plan)):
        return flanking
    if car and not plan.move and not board.arena.move.feet:
        if car.speed:
            return "Tap End turn. You will move on your next."
        return "You have stopped. Pick a speed, or drag the ring backward to reverse. Then tap End turn."
    if plan.path.hit:
        return "A red line ends in a [collision]. Drag the ring somewhere clear, unless you mean to ram."
    match idea:
        case ideas.SPEED if car and plan.speed is not None:
            warning = ", which is fast for this yard" if car.speed > _YARD_SPEED else ""
            return f"At {car.speed} mph, that will be {_feet(car.speed, board)} ft{warning}. Tap End turn."
        case ideas.SPEED if car and not board.state.speed_set:
            return "Tap a speed below, and then End turn."
        case ideas.STEER if plan.move and not (plan.drive and plan.drive.kind):
            return f"Drag the ring around your ghost a little toward {rival(board)}."
        case ideas.DICE if plan.move and not plan.risk:
            return "Drag the ring into a sharper bend, until the line turns yellow."
        case ideas.DICE if plan.move:
            return "Choose your dice on the map, and tap End turn. Any that you keep can dodge a shot."
        case ideas.FLANK if plan.move and plan.touched:
            return "No side is in reach this turn. Tap End turn."
        case ideas.FLANK if plan.move:
            close = dist(plan.start.center, world_of(board).poses[rival(board)].center) < _CLOSE_FEET
            if close and car and car.speed > _TURNING_SPEED:
                return f"No side is in reach yet. Slow toward {_TURNING_SPEED} mph to turn tightly, or tap Show me."
            return "No side is in reach yet. Steer to pass close by it, or tap Show me."
        case ideas.FINISH:
            return "Every control is now yours. Hint shows what a veteran would do."
    return "Tap End turn."


def aiming(board: Board) -> str:
    """For the learner who has taken aim, from this position."""
    gun = main_gun(board)
    option = None if gun is None else option_for(board, FireAt(learner(board), rival(board), str(gun)))
    if not (option and option.shot and option.salvos):
        return "Your gun has no shot from here. Go back to the map."
    salvo = option.salvos[0]
    side = option.shot.side
    told = f"Roll a die for each shot, up to your gun's [rate of fire]: {counted(salvo.shots, 'die', 'dice')}. "
    if side not in FLANKS:
        return f"{told}This is its {side}, where {_hits(salvo.needs)}. Fire if you like, and go on looking for a side."
    front = replace(option.shot.action, side="front").salvos(option.shot.board)[0].needs
    gain = f" At its front, {_hits(front)}." if max(front, FACES[0]) > max(salvo.needs, FACES[0]) else ""
    return f"{told}At its {side} side, {_hits(salvo.needs)}.{gain} **Tap Fire.**"


def after_flank_shot(board: Board, side: str) -> str:
    car = board.car(rival(board))
    armor = f"{decimal(car.state.armor[side])} of its {decimal(car.sheet.facings[side].hp)} armor"
    return f"{car.name}'s {side} has {armor} left, over {decimal(max(car.state.hull, 0))} HP of hull."


def rivals_turn(board: Board) -> str:
    return f"{rival(board)} is the computer's. It plays by the same rules, and says over the map what it does and why."


def verdict(board: Board, idea: int) -> tuple[str, str]:
    """Who won, and what to do about it."""
    winner = next((car.name for car in board.state.cars if car.books.place == 1), "")
    headline = "You win!" if winner == learner(board) else f"{winner} wins" if winner else "A draw"
    advice = "That was a whole duel, by the full rules."
    if board.arena.timed_out:
        advice = "Time is up, so the larger share of hull decides it."
    if idea <= ideas.FLANK:
        advice += " It ended before your flank shot: ↶ goes back through your choices, or you can start again."
    return headline, advice


def short_forms(text: str, board: Board) -> Iterator[str]:
    """Each abbreviation in the text with its meaning, besides the units that the first turn gives."""
    guns = {item.name: item for car in board.cars for item in car.sheet.items if item.kind == "gun"}
    for name, item in guns.items():
        if name != item.part.name and name in text:
            yield f"{name}: {uncapitalized(item.part.name)}, {counted(item.rof or 1, 'shot')} a round"
    words = set(re.findall(r"\b[A-Z]\w+", text))
    for entry in board.edition.glossary.terms.values():
        yield from (f"{it}: {uncapitalized(entry.name)}" for it in entry.short if it in words and it not in UNITS)
    if found := re.search(r"\bD(\d+)", text):
        yield f"{found[0]}: difficulty {found[1]}"
    if found := re.search(r"\b(\d+)d\b", text):
        yield f"{found[0]}: {counted(int(found[1]), 'die', 'dice')}"


@lru_cache(maxsize=32)
def explained(text: str, edition: Edition) -> Html:
    """With its terms, and what lies between ** in bold."""
    runs = (_with_terms(run, edition) for run in text.split("**"))
    return join(tag("b", run) if place % 2 else run for place, run in enumerate(runs))


def _with_terms(text: str, edition: Edition) -> Html:
    return join(_term(part, edition) if place % 2 else part for place, part in enumerate(re.split(r"[\[\]]", text)))


def _term(word: str, edition: Edition) -> str:
    try:
        return term(word, edition)
    except InputError:  # house rules can reword the glossary
        return word


def _feet(speed: int, board: Board) -> int:
    return round(travel(speed, board.state.scale, board.edition).feet)


def _hits(needs: int) -> str:
    if needs > FACES[-1]:
        return "none can hit"
    return "all hit" if needs <= FACES[0] else f"each hits on {needs}{' or more' if needs < FACES[-1] else ''}"


def _why_flank(board: Board) -> str:
    car = board.car(rival(board))
    weapons = [car.item(number) for number in car.numbers("gun", "rocket")]
    blind = not any(item.arc or item.facing in FLANKS for item in weapons)
    return f"Get a shot from one of {car.name}'s sides, shown green{', where it cannot fire back' if blind else ''}."


def _flank_task(plan: Plan) -> str:
    board = plan.board
    name = rival(board)
    side = flank.side_in_sights(board, plan.path.end)
    if side in FLANKS and not plan.path.hit and flank.can_hit(plan.arrived or board):
        return f"That is its {side} side. Tap {name} to take aim."
    if flank.side_in_sights(board, plan.start) in FLANKS and flank.can_hit(board):
        return f"You have its side before you move. Tap {name} to take aim."
    return "Drag the ring to the spot marked Here." if flank.flanking(plan) else ""


def _other_weapons(board: Board) -> str:
    car = board.car(learner(board))
    others = [uncapitalized(car.item(n).part.name) for n in car.numbers("gun", "rocket") if n != main_gun(board)]
    return f"You also have a {listed(list(dict.fromkeys(others)))}." if others else ""
