"""The tables and pictures of Dice and the turn."""

from ballistic.calculators.turn.drawings import Moment, round_timeline, separate_dice, summed_dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import read_whole
from ballistic.core.paths import value_at
from ballistic.core.tables.turn import SampleObject
from ballistic.show.parts import figure, table
from ballistic.show.shown import Shown


def two_rolls() -> Shown:
    faces = (2, 5, 4)
    return figure("The same three dice, read both ways.", summed_dice(faces, 2), separate_dice(faces, 4))


def phases(edition: Edition) -> Shown:
    rows = [(phase.name, phase.does) for phase in edition.turn.phases.values()]
    return table("The phases of your turn, in order", ("Phase", "What you do"), rows)


def one_round() -> Shown:
    moments = [
        Moment("Slag's turn opens", "His handling pool refills", 4, True),
        Moment("His Speed Phase", "He speeds up, which is free", 4, True),
        Moment("His Action Phase", "He fires, and bends with 2 dice", 2, True),
        Moment("Joe's turn", "Slag evades a shot with 1 die", 1, False),
        Moment("Drophead's turn", "Rammed, Slag spends his last die", 0, False),
        Moment("Slag's next turn opens", "All his dice come back", 4, True),
    ]
    caption = "One round, as Slag sees it. The dice that he saves on his own turn are all that he has on the others."
    return figure(caption, round_timeline(moments, moments[0].left))


def actions(edition: Edition) -> Shown:
    rows = [
        (action.name, action.example + ("" if action.allows_maneuvers else " (no maneuvers this turn)"), action.points)
        for action in edition.turn.actions.values()
    ]
    return table("Actions", ("Action", "Example", "Points"), rows)


def hit_points(edition: Edition) -> Shown:
    def hp(thing: SampleObject) -> int | None:
        return read_whole(value_at(thing.play, edition)) if thing.play else thing.hp

    things = sorted(edition.turn.objects.values(), key=lambda thing: (hp(thing) is None, hp(thing) or 0))
    rows = [
        (thing.name + (f" (the original lists {thing.hp})" if hp(thing) != thing.hp else ""), hp(thing) or thing.note)
        for thing in things
    ]
    return table("Sample hit points, frailest first", ("Object", "HP"), rows)


def hit_ratings(edition: Edition) -> Shown:
    rows = [(target.name, target.hr, target.printed) for target in edition.turn.hit_ratings.values()]
    return table("Sample Hit Ratings", ("Target", "Play with", "Original lists"), rows)
