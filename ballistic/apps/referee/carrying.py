"""What one calculator or table hands on to the next. Values are held by topic, as the text of an input."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from ballistic.calculators.kit.inputs import Input, as_text
from ballistic.core.dice import DiceSum
from ballistic.core.errors import InputError
from ballistic.widgets.form import Form

# Inputs that mean the same wherever they appear.
COMMON = ("speed", "drive", "night", "weather", "terrain", "scale")
# Inputs that a calculator shares with its own table, and their topics.
_PAIRED = {
    "maneuver": {"angle": "angle"},
    "bend-table": {"angle": "angle"},
    "braking-table": {"shed": "shed"},
    "crash-table-1": {"total": "crash-1"},
    "crash-table-2": {"total": "crash-2"},
    "regain": {"skid": "skid"},
    "skid-table": {"skid": "skid"},
    "hazard": {"damage": "ram-damage"},
    "hazard-table": {"damage": "ram-damage"},
    "collision": {"weight": "weight"},
    "weight-table": {"weight": "weight"},
    "attack": {"net-speed": "net-speed"},
    "targeting-table": {"net-speed": "net-speed"},
    "engine-table": {"total": "engine-roll"},
    "dropped": {"feet": "drop-feet"},
    "dropped-table": {"feet": "drop-feet"},
}


def given_by(name: str, form: Form) -> dict[str, str]:
    """What the form holds that others can use. Nothing blank, hidden or refused is handed on."""
    texts = form.texts
    return {
        topic: texts[field.name]
        for topic, field in _topics(name, form)
        if field.applies(texts) and _accepts(form, field, texts[field.name])
    } | _results(name, form)


def hand_to(name: str, form: Form, carried: Mapping[str, str]) -> None:
    for topic, field in _topics(name, form):
        if _accepts(form, field, carried.get(topic, "")):
            form.texts[field.name] = carried[topic]
    if name == "braking" and (shed := _shed(form)) is not None and shed < 0:
        # The car is now slower than the speed that it last braked to.
        form.texts["new-speed"] = form.texts["speed"]


def _topics(name: str, form: Form) -> Iterator[tuple[str, Input]]:
    topics = {topic: topic for topic in COMMON} | _PAIRED.get(name, {})
    return ((topics[field.name], field) for field in form.calculator.inputs if field.name in topics)


def _accepts(form: Form, field: Input, text: str) -> bool:
    try:
        return bool(text.strip()) and field.read(text, form.reader.edition) is not None
    except InputError:
        return False


def _results(name: str, form: Form) -> dict[str, str]:
    """The tables that are read by what a calculator worked out, and not by one of its inputs."""
    if name == "braking":
        return {"shed": as_text(_shed(form))}
    if name not in ("crash", "engine"):
        return {}
    answer, _, dice = form.reply()
    if not (answer and dice and dice.rolls):
        return {}
    if name == "engine":
        return {"engine-roll": as_text(dice.rolls[0].value + DiceSum.parse(str(answer.facts["dice"])).plus)}
    return {f"crash-{form.texts['table'].strip()}": as_text(answer.facts["total"])}


def _shed(form: Form) -> int | None:
    with suppress(InputError):
        before, after = (
            form.calculator.input(n).read(form.texts[n], form.reader.edition) for n in ("speed", "new-speed")
        )
        assert isinstance(before, int) and isinstance(after, int)
        return before - after
    return None
