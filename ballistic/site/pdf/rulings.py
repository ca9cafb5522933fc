"""On paper a ruling has a number, and its marks give that number."""

from collections.abc import Sequence

from bs4 import Tag

from ballistic.core.edition import Edition
from ballistic.core.markup import tag
from ballistic.show.rulings import ruling_box
from ballistic.site.pdf.chapter import Chapter, key_for
from ballistic.site.pdf.contents import OTHER_GAMES
from ballistic.site.pdf.soup import one, parsed, remove

_LISTED = "--listed-"
_AT_HOME = "--ruling-"
_APPENDIX = "rulings"


def number_rulings(chapters: list[Chapter], edition: Edition) -> Chapter | None:
    """Gives the chapter that lists the rulings. One is added for any that are marked and that no chapter lists."""
    _drop_absent_games(chapters)
    for box in _select(chapters, f".ruling[id*={_AT_HOME}]"):
        # Its reasons are printed once, in the list.
        remove(box, "dl")
        one(box, "p:not(.kicker)").append(parsed(tag("a.ruling-mark", data_ruling=_name(box, _AT_HOME, edition))))
    marks = _select(chapters, ".ruling-mark")
    listed = _listed(chapters, edition)
    marked = {mark["data-ruling"] for mark in marks}
    if missing := [name for name in edition.rulings if name in marked and name not in listed]:
        chapters.append(_appendix(missing, chapters, edition))
        listed = _listed(chapters, edition)
    numbers = {name: f"§{number}" for number, name in enumerate(listed, 1)}
    for name, box in listed.items():
        one(box, "p:not(.kicker)").insert(0, parsed(tag("span.number", numbers[name], " ")))
    for mark in marks:
        name = str(mark["data-ruling"])
        mark.replace_with(parsed(tag("a.ruling-number", numbers[name], href=f"#{listed[name]['id']}")))
    return next((chapter for chapter in chapters if chapter.body.select_one(f"[id*={_LISTED}]")), None)


def _drop_absent_games(chapters: Sequence[Chapter]) -> None:
    """Remove the rulings on other games whose chapters are not in this book."""
    prefix = key_for(OTHER_GAMES, "").removesuffix("--")
    games = tuple(f"#{chapter.key}" for chapter in chapters if chapter.key.startswith(prefix))
    for chapter in chapters:
        if not games:
            remove(chapter.body, ".other-games")
        for section in chapter.body.select(".other-games section:has(.ruling)"):
            if not any(str(link["href"]).startswith(games) for link in section.select(".ruling a[href]")):
                section.extract()


def _appendix(names: Sequence[str], chapters: Sequence[Chapter], edition: Edition) -> Chapter:
    homes = {
        _name(home, _AT_HOME, edition): home["id"] for home in _select(chapters, f"[id*={_AT_HOME}]:is(span, div)")
    }
    boxes = tag("div.rulings", (ruling_box(name, edition, home=False) for name in names))
    body = one(parsed(tag("section", tag("p", edition.about.disclaimer), boxes, id=f"{_APPENDIX}.text")), "section")
    remove(body, "summary")
    for name, box in zip(names, body.select(".ruling"), strict=True):
        box["id"] = key_for(_APPENDIX, f"listed-{name}")
        one(box, "details").unwrap()
        if name in homes:
            one(box, "a")["href"] = f"#{homes[name]}"
    return Chapter(key_for(_APPENDIX, ""), "", "Rulings", body)


def _listed(chapters: Sequence[Chapter], edition: Edition) -> dict[str, Tag]:
    return {_name(box, _LISTED, edition): box for box in _select(chapters, f".ruling[id*={_LISTED}]")}


def _name(element: Tag, kind: str, edition: Edition) -> str:
    """The ruling that an element's key names."""
    anchor = f"--{str(element['id']).rpartition(kind)[2]}"
    return next((name for name in edition.rulings if key_for("", name) == anchor), "")


def _select(chapters: Sequence[Chapter], selector: str) -> list[Tag]:
    return [element for chapter in chapters for element in chapter.body.select(selector)]
