"""The page of all terms."""

from ballistic.core.edition import Edition
from ballistic.core.markup import rule_link, tag
from ballistic.core.paths import fill_values
from ballistic.show.shown import Shown
from ballistic.widgets.terms import headword


def listed(edition: Edition) -> Shown:
    entries = []
    lines = []
    for key, entry in sorted(edition.glossary.terms.items(), key=lambda pair: pair[1].name.lower()):
        means = fill_values(entry.means, edition) + (f" Also: {', '.join(entry.also)}." if entry.also else "")
        name = tag("dt", rule_link(entry.rule, headword(entry)))
        entries.append(tag("div", name, tag("dd", means), id=f"term-{key}"))
        lines.append(f"{headword(entry)}: {means}")
    return Shown(tag("dl.glossary", entries), "\n".join(lines))
