"""How a ruling is shown: as a mark on its sentence, or as a box, as on the page of all rulings."""

from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, rule_link, tag
from ballistic.core.paths import fill_values
from ballistic.core.tables.rulings import Ruling
from ballistic.show.shown import Shown

_SIGN = "§"


def standing(name: str, edition: Edition) -> str:
    """Whose ruling it is. Every mark, card and box takes its words from here."""
    if edition.is_official(name):
        return "Official ruling"
    return "This edition's ruling" + (" · partly invented" if edition.rulings[name].invented else "")


def listed(edition: Edition, area: str) -> Shown:
    """Every ruling of one file in `data/rulings/`, each with a link to its place in the rules."""
    chosen = {name: ruling for name, ruling in edition.rulings.items() if ruling.area == area}
    boxes = (ruling_box(name, edition, home=False) for name in chosen)
    return Shown(tag("div.rulings", boxes), "\n".join(ruling.title for ruling in chosen.values()))


def ruling_box(name: str, edition: Edition, home: bool = True) -> Html:
    """Away from its `home`, a ruling links there."""
    ruling = edition.rulings[name]
    title = f"{ruling.title}{'' if ruling.title.endswith('?') else '.'}"
    overruled = _overruled(ruling, edition)
    reasons = ((tag("dt", term), tag("dd", text)) for term, text in _reasons(ruling, edition).items())
    return tag(
        "div.ruling",
        tag("p.kicker", standing(name, edition)),
        tag("p", tag("b", title if home else rule_link(f"ruling-{name}", title)), " ", _filled(ruling.ruling, edition)),
        tag("p.overruled", f"This book's house rule instead: {overruled}") if overruled else None,
        tag("details", tag("summary", "What the original says, and why"), tag("dl", reasons)),
        id=f"ruling-{name}" if home else f"listed-{name}",
        role="note",
        data_rulings=name if ruling.switch else None,
    )


def around_sentence(name: str, edition: Edition, *, card: str, home: bool, permalink: str) -> tuple[Html, Html]:
    """What goes before a sentence that rests on a ruling, and what goes after: its mark, and the card that it opens.

    `card` is an id of its own. All of it is inline, so that it can stand in a paragraph.
    """
    ruling = edition.rulings[name]
    published = ruling.switch.default if ruling.switch else None
    house_rules = (
        tag("span.instead", " ", tag("b", "House rule instead:"), " ", text, data_choice=key, hidden=key != published)
        for key, text in _house_rules(ruling, edition).items()
    )
    label = f"{standing(name, edition)}: {ruling.title}"
    mark = tag(
        "button.ruling-mark",
        tag("span", _SIGN, data_title=ruling.title),
        type="button",
        popovertarget=card,
        aria_label=label,
        title=label,
        data_ruling=name,
    )
    gap = Html("<!-- sentence -->")
    whole = tag(
        "span.ruled.overturned" if _overruled(ruling, edition) else "span.ruled",
        tag("span.as-ruled", gap),
        house_rules,
        mark,
        _card(name, edition, card, home, permalink),
        id=f"ruling-{name}" if home else None,
        data_switch=name if ruling.switch else None,
        data_published=published,
    )
    before, after = whole.split(gap)
    return Html(before), Html(after)


def _card(name: str, edition: Edition, card: str, home: bool, permalink: str) -> Html:
    ruling = edition.rulings[name]
    reasons = _reasons(ruling, edition)
    parts = {"The original": reasons.get("The original"), "The ruling": _filled(ruling.ruling, edition), **reasons}
    link = tag("a.headerlink", "¶", href=f"{permalink}#ruling-{name}", title="Link to this ruling")
    return tag(
        "span.ruling-card",
        tag("span.kicker", standing(name, edition), link),
        tag("b", ruling.title),
        (join(" ", tag("span.reason", tag("i", f"{term}:"), " ", text)) for term, text in parts.items() if text),
        tag("button", "×", type="button", popovertarget=card, popovertargetaction="hide", aria_label="Close"),
        id=card,
        popover=True,
        role="note",
        data_home=f"ruling-{name}" if home else None,
    )


def _reasons(ruling: Ruling, edition: Edition) -> dict[str, str]:
    other = "House rule" if ruling.switch else "Another reading"
    reasons = {"The original": ruling.text_says, "Why": ruling.why, other: ruling.other_reading}
    return {term: _filled(text, edition) for term, text in reasons.items() if text}


def _house_rules(ruling: Ruling, edition: Edition) -> dict[str, str]:
    """How each choice of its switch is played, but for the first, which is the ruling itself."""
    if not (switch := ruling.switch):
        return {}
    others = list(switch.choices)[1:]
    return {key: _filled(switch.instead.get(key, f"{switch.choices[key]}."), edition) for key in others}


def _overruled(ruling: Ruling, edition: Edition) -> str | None:
    """The house rule that the book itself is published with, if any."""
    return _house_rules(ruling, edition).get(ruling.switch.default) if ruling.switch else None


def _filled(text: str, edition: Edition) -> str:
    # A browser will otherwise end a line between the sign and the yen.
    return fill_values(text, edition).replace("−¥", "−\N{WORD JOINER}¥")
