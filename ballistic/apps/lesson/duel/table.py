"""The lesson's last page: the same fight on a table."""

from ballistic.apps.arena import table_plan
from ballistic.apps.lesson.duel import coach, ideas
from ballistic.apps.lesson.duel.yard import YARD, learner, new_duel, rival
from ballistic.arena.goals import round_limit
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.numbers import counted
from ballistic.driving.distance import travel

_READ_NEXT = {
    "dice-and-turn": "Dice and the turn, where the full rules begin",
    "space": "Measuring, for bends, arcs and sides on a table",
    "arena": "The arena, for more fights against the computer",
}


def layout(edition: Edition) -> tuple[Html, Html]:
    """The plan, and how to set it out and play it."""
    board = new_duel(edition).board
    scale = board.state.scale
    you = board.car(learner(board))
    inches = counted(travel(you.speed, scale, edition).inches, "inch", "inches")
    size = " by ".join(table_plan.inches(feet, edition) for feet in (YARD.map.width, YARD.map.height))
    places = (
        tag("li", tag("b", name), f" at {where}: {note}") for name, where, note in table_plan.setting_out(YARD, edition)
    )
    steps: tuple[Content, ...] = (
        f"Clear {size} inches (in) of table or floor. That suits toy cars of {scale} scale.",
        (
            "Measure east and then north from the bottom left corner, to each thing's middle. Use a box for the block.",
            tag("ul", places),
        ),
        (
            f"Car 1 is {you.name}, and car 2 is {rival(board)}. Print ",
            rule_link("sample-cars", "their record sheets"),
            ", and ",
            rule_link("printables", "a ruler and protractor"),
            ". Find a handful of dice, and a friend.",
        ),
        (
            "Each makes a ",
            coach.explained("[reflex roll]", edition),
            f" to see who goes first. Then take turns as you did here. At {you.speed} mph, a move is {inches}.",
        ),
        (
            f"The last car fighting wins, or after {counted(round_limit(board), 'round')} the larger share of hull. ",
            rule_link("fight-tracker", "The fight tracker"),
            " can keep the dice and damage for you.",
        ),
    )
    return table_plan.figure(YARD, edition), tag("ol.setting-out", (tag("li", step) for step in steps))


def recap(edition: Edition, reached: int = ideas.FINISH) -> Html:
    """Each idea so far, with the figures that the duel opens on."""
    board = new_duel(edition).board
    rows = (
        tag("li", tag("b", f"{title}."), " ", coach.explained(coach.explanation(idea, board), edition))
        for idea, title in enumerate(ideas.TITLES[: reached + 1])
    )
    return tag("ol.setting-out", rows)


def read_next() -> Html:
    links = (tag("li", rule_link(rule, text)) for rule, text in _READ_NEXT.items())
    return tag("div", tag("p.kicker", "Read next"), tag("ul.read-next", links))
