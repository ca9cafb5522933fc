"""The pending action: its fields, what has happened so far, the odds, and the roll or choice that it needs."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ballistic.apps.tracker.fields import MARK, fields_of
from ballistic.apps.tracker.offers import escapes
from ballistic.apps.tracker.overrides import overridable
from ballistic.apps.tracker.pieces import MORE, group, lines_of
from ballistic.apps.tracker.turn import roster
from ballistic.calculators.kit.inputs import Input, Number, as_text
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Question
from ballistic.combat.volley_odds import face_chance
from ballistic.core.dice import FACES, Request
from ballistic.core.errors import BallisticError, FileError, InputError, Unchosen
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import spoken, uncapitalized
from ballistic.core.nodes import node_of
from ballistic.core.numbers import counted, decimal, percent
from ballistic.core.structure import structure
from ballistic.driving.checks import chances_by_dice, success_chance
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.fight.log import Addend, Line
from ballistic.fight.weapons import Aimed, InCone
from ballistic.widgets import controls
from ballistic.widgets.answers import status
from ballistic.widgets.dice_pad import pad_for
from ballistic.widgets.events import SET, Set, Step
from ballistic.widgets.fields import Typed, control
from ballistic.widgets.reader_state import ReaderState

# What was chosen for an old target or load would no longer have a control to change it by.
_STALE: dict[str, dict[str, object]] = {
    "target": {"evade": 0, "others": (), "aim": "body", "dodge": "no", "course": None},
    "load": {"modifiers": ()},
}


def with_field(action: do.Action, change: Set, board: Board) -> do.Action:
    """The action once one of its fields is set."""
    key, text, option = change
    if key == "others" and isinstance(action, do.Shoot):
        others = [other for other in action.others if other.target != option]
        if text:
            others.append(InCone(option, text))
        return replace(action, others=tuple(others))
    if key == MARK and isinstance(action, Aimed):
        side, _, target = text.partition(":")
        aimed = action if target == action.target else with_field(action, Set("target", target), board)
        return with_field(aimed, Set("side", side), board)
    blank = "" if isinstance(_held(action, key), str) and key != "toward" else None
    values = {key: text or blank}
    if key == "path" and isinstance(action, do.Override) and (now := overridable(board, action.who).get(text)):
        values["value"] = now.default
    stale = _STALE.get(key, {})
    action = replace(action, **{name: value for name, value in stale.items() if hasattr(action, name)})  # type: ignore[type-var]
    try:
        return labeled(structure(node_of(values, ""), type(action), over=action), board)
    except FileError as error:
        raise InputError(error.faults[0].cause, key) from None


def labeled(action: do.Action, board: Board) -> do.Action:
    """An override, with the name that the log should give its value."""
    if isinstance(action, do.Override) and (value := overridable(board, action.who).get(action.path)):
        return replace(action, label=value.label)
    return action


def stepped(action: do.Action, step: Step, board: Board) -> Set:
    """What a tap on − or + comes to. A blank counts as 0."""
    for field in fields_of(action, board):
        if field.name == step.field and isinstance(field, Number):
            return Set(field.name, field.stepped(_text(action, field) or "0", step.taps))
    raise InputError(f"This action has no number named {step.field}.", step.field)


def pending_status(fight: Fight, typed: Typed) -> Html:
    preview = fight.preview
    needs = preview.needs
    refusal = preview.refusal
    if isinstance(refusal, Unchosen) and not typed.problem:
        return status(str(refusal).rstrip("."), preview.title)
    if typed.problem or refusal:
        return status("Not allowed", typed.problem or str(refusal), "refused")
    if isinstance(needs, Question):
        return status(f"D{needs.check.difficulty.total}", f"{needs.car} chooses handling dice for {needs.check.name}.")
    if isinstance(needs, Request):
        each = f", each {needs.each_needs}+" if needs.each_needs else ""
        about = f"For {needs.purpose}" + ("" if preview.given else f". {preview.title}{_course(fight)}")
        return status(f"Roll {counted(needs.dice, 'die', 'dice')}{each}", f"{about}. {_odds(fight, needs)}")
    return status(
        preview.summary or preview.title, f"Ready to apply{_course(fight)}. {_foregone(fight)}", "good.result"
    )


def pending_page(
    fight: Fight,
    typed: Typed,
    fixing: str,
    reader: ReaderState,
    asks: Callable[[do.Action, Board], Iterable[Input]] = fields_of,
) -> tuple[Content, Content]:
    """The fields, and the chain so far."""
    assert fight.pending
    action = fight.pending.action
    preview = fight.preview
    begun = bool(preview.given or preview.partial)
    try:
        fields = [] if begun else list(asks(action, fight.board))
    except BallisticError:
        fields = []
    drawn: dict[str, list[Html]] = {"": [], MORE: []}
    for field in fields:
        drawn[field.group].append(control(field, _text(action, field), reader, prefix=SET, typed=typed))
    lines = preview.lines + (_to_hit(fight) if not begun and preview.needs else ())
    due = [tag("li", item.text) for item in fight.state.due] if isinstance(action, do.SettleDue) and not begun else []
    asked = (
        bool(due)
        and (roster(fight.board, ""), group(f"Due for {fight.state.turn}", tag("ol.working", due), style="whole")),
        bool(due) and group("Or first", escapes(fight.board, fight.state.turn)),
        tag("div.fields", drawn[""], data_key="fields"),
        bool(drawn[MORE]) and controls.fold(MORE, tag("div.fields", drawn[MORE])),
    )
    working = lines_of(lines, fight.edition, fixing=fixing)
    so_far = tag(
        "div.so-far", controls.fold("Dice and working", working) if preview.after else working, data_key="lines"
    )
    return (so_far, None) if begun else (asked, so_far)


def prompt(fight: Fight, fixing: str, usual: int | None = None) -> Html | None:
    """The dice pad, or the choice of handling dice with the odds of each and any `usual` one marked."""
    preview = fight.preview
    needs = Request("the correction", 1) if fixing else preview.needs
    if isinstance(needs, Question):
        chances = enumerate(chances_by_dice(needs.check, needs.most, fight.edition))
        keys = (
            controls.button(
                "spend",
                str(n),
                tag("b", n),
                " ",
                tag("small", percent(p)),
                label=f"Spend {n}: {percent(p)}",
                style="primary" if n == usual else "",
            )
            for n, p in chances
        )
        ask = f"Spend how many of {needs.car}'s {counted(needs.most.dice, 'die', 'dice')}?"
        return tag("div.field.pad", tag("p.prompt", ask), tag("div.spend", keys), data_key="spend")
    if not needs:
        return None
    faces = preview.partial.faces if preview.partial and not fixing else ()
    return pad_for("die", needs, faces, bool(preview.given or preview.partial))


def _held(action: do.Action, key: str) -> object:
    return getattr(action, key.replace("-", "_"), None)


def _text(action: do.Action, field: Input) -> str:
    return field.default if field.name == MARK else as_text(_held(action, field.name)) or field.default


def _to_hit(fight: Fight) -> tuple[Line, ...]:
    if not (fight.pending and isinstance(shot := fight.pending.action, do.Shoot)):
        return ()
    return tuple(
        Line(
            f"{salvo.name}: {counted(salvo.shots, 'shot')}, with this added to each die.",
            "to-hit",
            salvo.bonus.rulings,
            tuple(Addend(term.label, term.value, term.rule) for term in salvo.bonus.terms),
        )
        for salvo in shot.salvos(fight.board)
        if salvo.bonus
    )


def _course(fight: Fight) -> str:
    """A course is usually a guess, so it is said before any die is rolled."""
    shot = fight.pending and fight.pending.action
    board = fight.board
    if not isinstance(shot, do.Shoot) or fight.preview.given or shot.has_cone(board):
        return ""
    if not isinstance(target := shot.mark(board, shot.car), Combatant):
        return ""
    net = shot.sight(board, board.car(shot.car).speed, target).net_speed
    return f" ({uncapitalized(spoken(shot.heading(board)))}, net {net} mph)"


def _foregone(fight: Fight) -> str:
    if not (fight.pending and isinstance(shot := fight.pending.action, do.Shoot)) or fight.preview.given:
        return "Nothing has changed yet."
    needs = min(salvo.needs for salvo in shot.salvos(fight.board))
    return f"No shot can hit: each would need {needs}." if needs > FACES[-1] else "Nothing has changed yet."


def _odds(fight: Fight, request: Request) -> str:
    assert fight.pending
    action = fight.pending.action
    board = fight.board
    given = fight.preview.given
    if isinstance(action, do.Shoot) and not given:
        try:
            odds = action.odds(board)
        except InputError:
            return ""
        sure = " Every shot hits." if all(salvo.needs <= FACES[0] for salvo in action.salvos(board)) else ""
        mean = f"Average {decimal(odds.armor.mean, 1)} to armor, {decimal(odds.hull.mean, 1)} through"
        return f"{mean}; {percent(odds.wreck)} to destroy{', unless it evades' if action.evade else ''}.{sure}"
    if isinstance(action, do.Ram) and request.purpose == "ram damage" and (blows := action.odds(board)):
        dealt, taken = (sum(blow[side] * chance for blow, chance in blows.items()) for side in (0, 1))
        return f"On average it deals {decimal(dealt, 1)} and takes {decimal(taken, 1)}."
    chosen = given and given[-1].source == "chosen" and given[-1].value and not fight.preview.partial
    if chosen and isinstance(question := fight.back().preview.needs, Question):
        chance = success_chance(question.check, replace(question.most, dice=request.dice), fight.edition)
        kept = counted(question.most.dice - request.dice, "die", "dice")
        return f"{percent(chance)} to pass D{question.check.difficulty.total}, with {kept} to spare."
    return f"{percent(face_chance(request.each_needs))} for each die." if request.each_needs else ""
