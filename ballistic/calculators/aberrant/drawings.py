"""Pictures for Aberrant 2.0."""

from collections.abc import Sequence

from ballistic.calculators.kit.shapes import WIDTH, box, car, label, line, picture
from ballistic.companions.aberrant.damage import state_spans
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html


def health_track(lost: int, levels: int, edition: Edition) -> Html:
    """A bar for each state, filled as far as the damage goes."""
    spans, marks, words = state_spans(levels, edition), list[Content](), []
    unit = (WIDTH - 150) / max(*(high - max(low, 1) + 1 for _, low, high in spans if high is not None), 1)
    for place, (state, low, high) in enumerate(spans):
        y, here = 24 * place + 4, low <= lost and (high is None or lost <= high)
        span = f"{low}+" if high is None else str(low) if low == high else f"{low}–{high}"
        style = "strong" if here else "muted"
        marks += [label((2, y + 12), state.name, style, "start"), label((136, y + 12), span, style, "end")]
        words.append(f"{state.name}: {span}.")
        if high is not None:
            room = high - max(low, 1) + 1
            filled = min(max(lost - high + room, 0), room)
            marks += [box((146, y), unit * room, 16, "panel"), box((146, y), unit * filled, 16, "hot")]
    return picture(f"{lost} of {levels} levels lost. {' '.join(words)}", 24 * len(spans) + 2, marks)


def sizes(scales: Sequence[int]) -> Html:
    """One shape at each Scale, twice as long as the one before."""
    marks, left = list[Content](), 10.0
    length = (WIDTH - 20 * len(scales) - 10) / (2 ** len(scales) - 1)
    for scale in scales:
        middle = left + length / 2
        marks += [car((middle, 44), 90, length), line((left, 90), (left + length, 90), style="measure")]
        marks.append(label((middle, 106), str(scale), "strong"))
        left, length = left + length + 22, length * 2
    return picture(f"Scales {scales[0]} to {scales[-1]}, each twice the length of the last.", 112, marks)
