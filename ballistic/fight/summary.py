"""What an action came to, in a sentence for each car, person or object that it touched."""

from collections.abc import Sequence

from ballistic.combat.chain import Caution, Report
from ballistic.combat.hits import AnyTarget, Thing
from ballistic.combat.outcome import outcome, subject_of
from ballistic.core.names import sentence
from ballistic.fight.board import Board


def summary(before: Board, after: Board, reports: Sequence[Report]) -> str:
    """Where nothing has a gist or a loss, as with an override, it is the last thing that was said."""
    subjects = [subject_of(report) for report in reports if report.gist]
    changed = [car.name for car in after.state.cars if car not in before.state.cars]
    changed += [walker.name for walker in after.state.walkers if walker not in before.state.walkers]
    struck = {report.detail.name: report.detail for report in reports if isinstance(report.detail, Thing)}
    sentences = []
    for name in filter(None, dict.fromkeys([*subjects, *changed, *struck])):
        if name in before.state.names and name in after.state.names:
            sentences.append(outcome(_target(before, name), _target(after, name), reports))
            continue
        deeds = [report.gist for report in reports if report.gist and subject_of(report) == name]
        if thing := struck.get(name):
            deeds.append(f"has {thing.hp} HP left" if thing.hp else "is destroyed")
        sentences.append(sentence(name, deeds))
    cautions = dict.fromkeys(report.step.text for report in reports if isinstance(report.detail, Caution))
    said = [report.step.text for report in reports if report.step.text not in cautions]
    return " ".join([*([text for text in sentences if text] or said[-1:] or ["Nothing comes of it."]), *cautions])


def _target(board: Board, name: str) -> AnyTarget:
    return walker.person if (walker := board.on_foot(name)) else board.car(name)
