"""What the guided duel says. Every figure comes from the fight, and a [word] in brackets explains itself."""

import re
from dataclasses import replace
from typing import NamedTuple

from ballistic.apps.lesson import script
from ballistic.apps.lesson.duel import Duel, damage_to, is_out
from ballistic.apps.lesson.script import RIVAL, YOU
from ballistic.combat.ability import best_attempt, conditions_of, dice_left
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Question
from ballistic.combat.collisions import Contact, impact_of
from ballistic.combat.damage import facing_cover
from ballistic.combat.volley import armor_dice
from ballistic.core.dice import FACES, Request
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.markup import Html, join
from ballistic.core.numbers import counted, decimal, percent, yen
from ballistic.driving.checks import Check, needs_roll, success_chance
from ballistic.driving.distance import travel
from ballistic.driving.hazards import road_hazard
from ballistic.driving.maneuvers import Maneuver, plan_maneuver
from ballistic.fight.action import Action
from ballistic.fight.board import Board, fighting
from ballistic.fight.ending import purse
from ballistic.fight.rams import Ram
from ballistic.fight.turns import SettleDue
from ballistic.fight.weapons import Shoot
from ballistic.fight.wheel import FaceHazard, SetSpeed, Steer
from ballistic.widgets.terms import term

_SIDES = {"front": "front", "left": "side", "rear": "rear"}
_TAKEAWAYS = (
    "Speed is free to gain, but it makes corners and shots harder.",
    "To drive, add your dice together. The [handling dice] that you spend come back as your next turn opens.",
    "To shoot, read each die by itself. Damage comes off the [armor] first, and then the [hull].",
    "Armor works twice: it may deflect a hit, and it soaks up the damage of the rest.",
    "A failed check sends a car to a [crash table]. Keep a die or two for the [hazard] that you did not expect.",
    "A [collision] hurts both cars. Speed sets the dice, and weight multiplies them.",
    "",
)


class Words(NamedTuple):
    headline: str
    detail: str
    advice: str = ""
    tone: str = "plain"


def explained(text: str, edition: Edition) -> Html:
    return join(_term(part, edition) if place % 2 else part for place, part in enumerate(re.split(r"[\[\]]", text)))


def _term(word: str, edition: Edition) -> str:
    try:
        return term(word, edition)
    except InputError:  # house rules can reword the glossary
        return word


def inches(speed: int, board: Board) -> str:
    return counted(travel(speed, board.state.scale, board.edition).inches, "inch", "inches")


def words(duel: Duel) -> Words:
    if duel.over:
        return _verdict(duel.board)
    if not duel.fight.pending:
        return _setting(duel)
    if isinstance(needs := duel.needs, Question):
        return Words(
            f"You need {needs.check.difficulty.total}",
            f"How many dice will you spend on {needs.check.name}?",
            f"Roll the [handling dice] that you spend, add them up, and add your [Drive] of {needs.most.drive}. "
            "Any that you keep can meet a [hazard], or dodge a shot, before your next turn.",
        )
    if needs:
        whose = "Each die counts by itself." if needs.each_needs else "Add them up." if needs.dice > 1 else ""
        detail = f"For {needs.purpose}. {duel.fight.preview.title}. {whose}"
        return Words(f"Roll {counted(needs.dice, 'die', 'dice')}", detail, _hint(needs))
    return _outcome(duel)


def _setting(duel: Duel) -> Words:
    board, offer = duel.board, duel.beat.offer
    you, first = board.car(YOU), next(iter(duel.offer.values()))
    if isinstance(first, SetSpeed):
        if duel.beat.lesson == script.MOVE:
            opening = f"You drive {YOU}, the yellow car, and you go first. A [turn] opens with the [Speed Phase]. "
        elif offer is script.speeds:
            opening = "A ram is coming, and speed is what makes it hurt. "
        else:
            opening = "You have lost speed, so use your [Speed Phase] to get going. "
        moved = f"You began this turn at {you.speed} mph, so you move {inches(you.speed, board)} whatever you pick."
        return Words("Pick your speed", moved, f"{opening}Your [acceleration] limits what you can gain.")
    if offer is script.bends:
        advice = "A [bend] has a [difficulty], written with a D. It grows with the angle, and with your speed."
        return Words("Take the corner", f"You are doing {you.speed} mph. How tightly will you turn?", advice)
    if isinstance(first, Shoot) and offer is script.shots:
        salvo = first.salvos(board)[0]
        advice = (
            f"Your {salvo.name} has [ROF] {salvo.shots}, so you roll {counted(salvo.shots, 'die', 'dice')}, one for "
            "each shot. A high [net speed] makes them harder to land."
        )
        return Words("Open fire", f"{RIVAL} weaves around a plywood fence. Which side will you wait for?", advice)
    if offer is script.under_fire:
        advice = "Each hit gives you a [deflection] roll against your armor's [DV]. A round's [pierce] makes it harder."
        return Words("Incoming!", f"It is {RIVAL}'s turn. Which side will you show it?", advice)
    if offer is script.pothole:
        advice = "Every way past is a [handling check]. This is the place to try failing one: spend few dice, or none."
        return Words("Pothole!", f"It is dead ahead, and you are doing {you.speed} mph.", advice)
    if offer is script.rival_crashes:
        advice = "You kept control. Its driver spends no dice at all, so you can see what failing looks like."
        return Words(f"{RIVAL} follows", "It is heading for the same pothole.", advice)
    if offer is script.rams:
        advice = "A ram needs no roll to hit. Both cars take [ram damage], and then both must keep control."
        return Words("Ram it", f"You are doing {you.speed} mph, and {RIVAL} {board.car(RIVAL).speed}.", advice)
    left = sum(beat.offer is script.attacks for beat in script.SCRIPT[duel.at :])
    if left == 1:
        advice = (
            "Knock it out if you can. If both cars are still running, this lesson gives the win to the less damaged."
        )
        return Words("Last round", _score(board), advice)
    advice = (
        "Keep at one side until its [armor] is gone. Then wreck the [hull], or stop the driver, who shares the damage "
        "of a side hit. Go on ramming and you may be the one who breaks."
    )
    return Words("Finish it", _score(board), advice)


def _hint(request: Request) -> str:
    if request.purpose.startswith("hitting"):
        return "The number to hit already counts [Gunnery], the target's size and the [net speed]."
    if request.purpose.startswith("deflecting"):
        return "The defender rolls for [deflection], one die for each hit. Every success turns a hit away."
    if "Crash Table" in request.purpose:
        return "On a [crash table], low is lucky."
    return ""


def _outcome(duel: Duel) -> Words:
    assert duel.fight.pending
    action, old, new = duel.fight.pending.action, duel.fight.board, duel.board
    lost = {name: damage_to(new.car(name)) - damage_to(old.car(name)) for name in (YOU, RIVAL)}
    title, takeaway = f"{duel.fight.preview.title}.", _TAKEAWAYS[duel.beat.lesson]
    if duel.beat.lesson >= script.RAM and (fates := [_fate(car) for car in new.cars if is_out(car)]):
        return Words("Knockout!", " ".join([title, *fates]), takeaway, "bad" if is_out(new.car(YOU)) else "good")
    match action:
        case SetSpeed(speed=int(speed)):
            moves = f"You move {inches(old.car(YOU).speed, old)} now, and {inches(speed, old)} next turn."
            return Words(f"{speed} mph", moves, takeaway if duel.beat.teaches else "")
        case Shoot(target=target):
            headline = f"{'You take' if target == YOU else f'{RIVAL} takes'} {lost[target]}"
            return Words(headline if lost[target] else "Not a scratch", title, takeaway)
        case Ram():
            return Words("Crunch!", f"{RIVAL} loses {lost[RIVAL]} HP, and you lose {lost[YOU]}.", takeaway)
        case Steer(car=name) | FaceHazard(car=name):
            car = new.car(name)
            if car.state.tables_rolled:
                crashed = f"{name} fails the check, and goes from {old.car(name).speed} to {car.speed} mph."
                return Words("Out of control!", crashed, _TAKEAWAYS[script.FAIL], "bad")
            left = counted(dice_left(car, new.road, new.edition), "handling die", "handling dice")
            return Words("Made it", f"{name} keeps control, with {left} left.", takeaway, "good")
    assert isinstance(action, SettleDue)
    if old.state.due[0].kind == "skid":
        return _skid_outcome(old.car(YOU), new.car(YOU))
    # The title is what was due, which may be over by now.
    told = [line.text for line in duel.fight.preview.lines if not line.roll]
    return Words("As your turn opens", told[-1] if told else "Nothing more happens.")


def _skid_outcome(before: Combatant, after: Combatant) -> Words:
    if not after.state.move_over:
        return Words("Back in control", f"{after.name} comes out of the skid at {after.speed} mph.", tone="good")
    slows = f"{after.name} skids again, and goes from {before.speed} to {after.speed} mph."
    if after.state.motion.queued:
        return Words("Still sliding", slows, "A [skid] carries over until you regain control, or it runs out.", "bad")
    if is_out(after):
        return Words("Out of control!", f"{slows} {_fate(after)}", tone="bad")
    return Words("The skid is over", f"{slows} No more skids follow.", "That [skid] took the place of your move.")


def _score(board: Board) -> str:
    return f"{RIVAL} has lost {damage_to(board.car(RIVAL))} HP, and you have lost {damage_to(board.car(YOU))}."


def _fate(car: Combatant) -> str:
    if car.wrecked:
        return f"{car.name} is {'junk' if car.junk else 'a wreck'}."
    return f"{car.name} has left its wheels." if fighting(car) else f"{car.name}'s driver is {car.driver.state}."


def _verdict(board: Board) -> Words:
    winner = next((car.name for car in board.state.cars if car.books.place == 1), "")
    how = " ".join(_fate(car) for car in board.cars if is_out(car)) or f"Time is up. {_score(board)}"
    advice = f"That was a whole duel, for a prize of {yen(purse(board))}. At a table, you also move the cars yourself."
    return Words({YOU: "You win!", RIVAL: f"{RIVAL} wins", "": "A draw"}[winner], how, advice)


def option(action: Action, board: Board) -> tuple[str, str]:
    """A button's name, and the odds under it."""
    edition, you = board.edition, board.car(YOU)
    road = conditions_of(you, board.road)
    match action:
        case SetSpeed(speed=int(speed)):
            verb = "Hold" if speed == you.speed else "Speed up to"
            return f"{verb} {speed} mph", f"Moves {inches(speed, board)} next turn"
        case Steer(kind=kind, angle=angle):
            plan = plan_maneuver(Maneuver(kind, angle), you.speed, you.skill(0, "drive"), road, edition)
            return f"Bend {angle}°" if kind == "bend" else f"{plan.name} around it", _chances(plan.check, board)
        case FaceHazard(car=name, kind=kind) if name == YOU:
            return "Drive through it", _chances(road_hazard(kind, you.speed, road, edition).check, board)
        case Shoot():
            return _shot(action, board)
        case Ram(kind=kind):
            crash = impact_of(you, board.car(RIVAL), Contact(kind), edition)
            blows = crash.odds().items()
            dealt, taken = (decimal(sum(blow[side] * chance for blow, chance in blows), 0) for side in (0, 1))
            return f"{crash.kind.name} ram", f"Counts as {crash.speed} mph: deal about {dealt}, take about {taken}"
    return f"Watch {RIVAL}", "You roll its dice"


def _chances(check: Check | None, board: Board) -> str:
    most = best_attempt(board.car(YOU), board.road, board.edition)
    if not check or not needs_roll(check, most.drive):
        return f"D{check.difficulty.total}: your skill alone passes" if check else "No check"
    counts = sorted({min(1, most.dice), most.dice})
    odds = [percent(success_chance(check, replace(most, dice=dice), board.edition)) for dice in counts]
    told = [f"{chance} with {counted(dice, 'die', 'dice')}" for chance, dice in zip(odds, counts, strict=True)]
    return f"D{check.difficulty.total}: {told[0] if odds[0] == percent(1) else ', '.join(told)}"


def _shot(shot: Shoot, board: Board) -> tuple[str, str]:
    salvo = shot.salvos(board)[0]
    odds = shot.odds(board)
    target = board.car(shot.target)
    needs, cover = salvo.needs, facing_cover(target, shot.side)
    hits = "All hit" if needs <= FACES[0] else "None can hit" if needs > FACES[-1] else f"Hits on {needs}+"
    notes = [hits] + [
        f"{'pierces' if die.penetration else 'deflects'} on {die.needs}+"
        for die in armor_dice(salvo.attack, cover, board.edition)
    ]
    name = f"{'Shoot its' if shot.car == YOU else 'Show your'} {_SIDES[shot.side]} ({cover.hp} armor)"
    if shot.concealed:
        name += ", past the fence"
    # The average stops at the hull's last HP, so it would undersell a shot that is likely to end the duel.
    likely = 2 * odds.wreck >= 1
    result = (
        f"{percent(odds.wreck)} to wreck" if likely else f"about {decimal(odds.armor.mean + odds.hull.mean, 0)} damage"
    )
    return name, f"{', '.join(notes)}: {result}"
