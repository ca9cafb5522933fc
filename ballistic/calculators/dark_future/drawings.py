"""Pictures for Dark Future."""

from ballistic.calculators.kit.shapes import WIDTH, box, label, line, picture
from ballistic.companions.dark_future.damage import Drive, check_modifier, part_harmed, part_struck
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, tag

_STYLES = {"wheel": "yellow", "floor": "hot.wash", None: "road"}


def faces(drive: Drive, rolled: int | None, edition: Edition) -> Html:
    """What each face of the damage check would do, with a ring around the one that was rolled."""
    across, modifier, marks, words = WIDTH / len(FACES), check_modifier(drive, edition) or 0, [], []
    for place, face in enumerate(FACES):
        part, left = part_harmed(face, drive, edition), place * across + 2
        word = part.title() if part else "No roll" if part_struck(face, drive, edition) else "Safe"
        middle, ink = left + across / 2 - 2, "on-yellow" if part == "wheel" else ""
        marks += [
            box((left, 2), across - 4, 62, _STYLES[part], 5),
            label((middle, 22), f"Die {face}", f"strong.{ink}"),
            label((middle, 38), f"+{modifier} = {face + modifier}", ink or "small"),
            label((middle, 56), word, f"strong.{ink}"),
        ]
        if face == rolled:
            marks.append(tag("rect.line", x=left, y=2, width=across - 4, height=62, rx=5, stroke_width=2.5))
        words.append(f"{face}: {word.lower()}")
    return picture(f"The damage check, face by face. {'; '.join(words)}.", 66, marks)


def speed_bands(edition: Edition) -> Html:
    """Each terrain's safe speeds, and the modifier in each band past them."""
    rules, zero, marks, words = edition.dark_future, 50, [], []
    step = rules.damage_check.step
    top = max(ground.damage_speed for ground in rules.terrain.values()) + 3 * step
    per_mph, foot = (WIDTH - zero - 14) / top, 32 * len(rules.terrain) + 2
    for row, ground in enumerate(rules.terrain.values()):
        y, safe = 32 * row + 2, ground.damage_speed * per_mph
        marks += [label((0, y + 18), ground.name, "strong", "start"), box((zero, y), safe - 1, 27, "road", 3)]
        marks.append(label((zero + safe / 2, y + 18), "No check"))
        for modifier, speed in enumerate(range(ground.damage_speed, top - step + 1, step), 1):
            marks.append(box((zero + speed * per_mph, y), step * per_mph - 1, 27, "yellow", 3))
            marks.append(label((zero + (speed + step / 2) * per_mph, y + 18), f"+{modifier}", "on-yellow"))
        words.append(f"{ground.name}: no check up to {ground.damage_speed} mph")
    for speed in range(0, top + 1, step):
        x = zero + speed * per_mph
        marks += [line((x, foot - 3), (x, foot + 2), style="measure"), label((x, foot + 15), str(speed), "muted")]
    return picture(f"{'; '.join(words)}.", foot + 20, marks, label((0, foot + 15), "mph", "muted", "start"))
