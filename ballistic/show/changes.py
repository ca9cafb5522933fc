"""What an edit or a house-rule file changes: chapters, values, the sample cars, and the worked examples."""

import ast
from collections.abc import Iterator
from contextlib import redirect_stdout
from difflib import SequenceMatcher
from io import StringIO
from itertools import groupby
from pathlib import Path
from posixpath import relpath
from typing import NamedTuple
from urllib.parse import quote

from ballistic.core.edition import SECTIONS, Edition
from ballistic.core.errors import BallisticError
from ballistic.core.figure_names import in_words, topic_name, worded_changes
from ballistic.core.markup import Content, rule_link, tag
from ballistic.core.numbers import decimal, yen
from ballistic.core.paths import ChangedValue, changed_values, fill_values
from ballistic.core.rulebook import edition_of, environment, nearest_rulebook, packaged_rulebook, using_edition
from ballistic.core.tables.about import ALL
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from ballistic.show.chapters import ChangedChapter, changed_chapters, read_chapters
from ballistic.show.shown import STILL, Shown
from ballistic.widgets.answers import change_list

_EXAMPLE = "hide-input"
# Comes before each line of an example's working.
_WORKING = " · "


class Changes(NamedTuple):
    chapters: list[ChangedChapter]
    official: list[str]
    values: list[ChangedValue]
    cars: list[ChangedValue]
    examples: list[ChangedValue]

    def __str__(self) -> str:
        """For the author, so each value has its place in `data/`."""
        parts = {
            "Chapters": [f"  {chapter.title}: {chapter.how} ({chapter.page})" for chapter in self.chapters],
            "Rulings made official": [f"  {name}" for name in self.official],
            "Values": list(map(_line, self.values)),
            "Sample cars": list(map(_line, self.cars)),
            "Worked examples": list(map(_line, self.examples)),
        }
        lines = [line for title, part in parts.items() if part for line in (title, *part)]
        return "\n".join(lines) or "Nothing has changed."


def compare(old: Edition, new: Edition, old_rulebook: Path, rulebook: Path) -> Changes:
    chapters = changed_chapters(old_rulebook, rulebook)
    official = [name for name in new.about.official_rulings if name not in old.about.official_rulings]
    values = [change for change in changed_values(old, new) if not change.path.startswith("about.")]
    if not values:
        return Changes(chapters, official, [], [], [])
    cars = [change for name in new.cars if name in old.cars for change in _car(name, old, new)]
    before = worked_examples(rulebook, old)
    after = worked_examples(rulebook, new)
    examples = [ChangedValue(key[0], before[key], after[key]) for key in after if before[key] != after[key]]
    return Changes(chapters, official, values, cars, examples)


def changes(edition: Edition) -> Shown:
    """Release notes for players: this edition against the one that comes with the package."""
    old = edition_of(packaged_rulebook())
    rulebook = nearest_rulebook(Path())
    found = compare(old, edition, packaged_rulebook(), rulebook)
    notes: dict[str, Content] = {}
    for how in "new", "revised", "removed":
        if chapters := [chapter for chapter in found.chapters if chapter.how == how]:
            notes[f"{how.title()} chapters"] = tag("ul", (_chapter(each, rulebook, edition) for each in chapters))
    if ALL in found.official:
        notes["Official rulings"] = tag("p", f"Every ruling on {edition.about.book_title} is now official.")
    elif found.official:
        links = (rule_link(f"ruling-{name}", edition.rulings[name].title) for name in found.official)
        notes["Official rulings"] = tag("ul", (tag("li", link) for link in links))
    worded = worded_changes(old, edition, (name for name in SECTIONS if name != "about"))
    for topic, group in groupby(worded, lambda change: topic_name(change.path)):
        notes[topic] = change_list(change[1:] for change in group)
    if found.cars:
        notes["What that does to the sample cars"] = change_list(found.cars)
    if found.examples:
        notes["Examples that come out differently"] = tag("dl.changes", map(_example, found.examples))
    if not notes:
        text = "This book has no house rules of its own: every value is as the rulebook ships."
        return Shown(tag("p.unchanged", text), text)
    sections = (tag("section", tag("h2", title), note) for title, note in notes.items())
    return Shown(tag("div.release-notes", sections), str(found))


def _chapter(chapter: ChangedChapter, rulebook: Path, edition: Edition) -> Content:
    title = fill_values(chapter.title, edition)
    if chapter.how == "removed":
        return tag("li", title)
    # A cell runs in its own chapter's folder.
    here = Path.cwd().resolve()
    folder = here.relative_to(rulebook).as_posix() if here.is_relative_to(rulebook) else "."
    return tag("li", tag("a", title, href=quote(f"{relpath(chapter.page, folder)}.html")))


def _example(change: ChangedValue) -> Content:
    """Its story, with only the words that differ struck out. If the story stands, its working."""
    old_story, _, old_working = (change.old or "").partition(_WORKING)
    story, _, working = (change.new or "").partition(_WORKING)
    old, new = (text.split() for text in ((old_story, story) if old_story != story else (old_working, working)))
    words: list[Content] = []
    for edit, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        was = " ".join(old[start:end])
        now = " ".join(new[new_start:new_end])
        words += [now, " "] if edit == "equal" else [tag("del", was), " ", tag("ins", now), " "]
    return tag("dt", change.path), tag("dd", words)


def _line(change: ChangedValue) -> str:
    path, old, new = change
    if old is None or new is None:
        return f"  {path}: {'added' if old is None else 'removed'} ({new or old})"
    return f"  {path}\n    was: {old}\n    now: {new}" if len(old + new) > 60 else f"  {path}: {old} → {new}"


def _car(name: str, old: Edition, new: Edition) -> Iterator[ChangedValue]:
    before = _figures(name, old)
    after = _figures(name, new)
    title = after.get("name") or before.get("name") or name
    for figure in (figure for figure in after if figure in before and before[figure] != after[figure]):
        yield ChangedValue(f"{title}, {figure}", before[figure], after[figure])


def _figures(name: str, edition: Edition) -> dict[str, str]:
    try:
        sheet = sheet_of(sample_car(name, edition), edition)
    except BallisticError as error:
        return {"legality": f"unreadable: {error}"}
    figures = {"weight": sheet.weight} | {in_words(key): sum_.total for key, sum_ in sheet.working.items()}
    legality = "legal" if sheet.legal else f"illegal: {' '.join(map(str, sheet.broken))}"
    numbers = {key: decimal(value) for key, value in figures.items()}
    return {"name": sheet.car.name, "cost": yen(sheet.cost), **numbers, "legality": legality}


def worked_examples(rulebook: Path, edition: Edition) -> dict[tuple[str, str], str]:
    """Each worked example's text. Chapters run here, not in kernels, which would take a second apiece."""
    texts = {}
    with using_edition(edition), environment(STILL, "1"), redirect_stdout(StringIO()):
        for page, chapter in read_chapters(rulebook).items():
            cells = [cell for cell in chapter.cells if cell.is_code and "live" not in cell.tags]
            examples = [place for place, cell in enumerate(cells) if _EXAMPLE in cell.tags]
            names: dict[str, object] = {}
            for place, cell in enumerate(cells[: max(examples, default=-1) + 1]):
                text = _run(cell.source, names, shown=place in examples)
                if place in examples:
                    texts[f"{chapter.title}, example {examples.index(place) + 1}", page] = text
    return texts


def _run(source: str, names: dict[str, object], shown: bool) -> str:
    try:
        cell = ast.parse(source)
        last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
        exec(compile(cell, "cell", "exec"), names)
        if not (shown and isinstance(last, ast.Expr)):
            return ""
        lines = repr(eval(compile(ast.Expression(last.value), "cell", "eval"), names)).splitlines()
        return _WORKING.join(" ".join(line.split()) for line in lines)
    except Exception as error:
        return f"This example cannot be worked: {error}"
