"""The Garage tab: sharing this car, the saved cars, and the samples."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ballistic.apps.builder.draft import Draft
from ballistic.apps.builder.previews import sheet_for
from ballistic.apps.builder.view import opener, section
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.numbers import yen
from ballistic.garage.car import Car
from ballistic.widgets.controls import button, upload
from ballistic.widgets.host import UNREADABLE
from ballistic.widgets.saved_cars import Design, Garage, read_garage, samples, saved_name

LOOPBACK = re.compile(r"https?://(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|([^/]+\.)?localhost)[:/]")
LOCAL_ADDRESS = "Only this computer can open this address, so there is no QR code. To reach phones, serve with --host."
_NO_ADDRESS = "A notebook has no web address, so there is no link or QR code here. Download the file and share that."
_DURABLE = "A browser can clear its storage without warning. Make a backup, or look for a missing car, in "


def garage_of(draft: Draft) -> Garage:
    """The saved cars, with the open one as it is now, since its save may still be under way."""
    garage = read_garage(draft.reader.host, draft.reader.edition)
    if not draft.id or draft.outdated:
        return garage
    return garage._replace(designs=garage.designs | {draft.id: draft.design})


def garage_tab(draft: Draft, address: str | None, showing: str) -> Content:
    """`showing` is "qr", "samples" or nothing."""
    garage = garage_of(draft)
    edition = draft.reader.edition
    saved = [_saved(car_id, design, draft) for car_id, design in garage.designs.items()]
    unreadable = (
        tag(
            "div.entry",
            tag("p.cause", f"“{saved_name(car_id, draft.reader.host)}” cannot be opened: {cause}"),
            tag("div.actions", button("rescue", car_id, "Download it as it is"), button("delete", car_id, "Delete")),
        )
        for car_id, cause in garage.unreadable.items()
    )
    files = (
        button("new", "", "New car"),
        upload("upload", "Upload", ".yaml,.yml,.json"),
        button("download", "all", "Download all", enabled=bool(saved)),
    )
    empty = (
        f"{UNREADABLE}." if draft.reader.host.unreadable else "Empty so far. A car is saved here when you change it."
    )
    cars = tag("div.entries", saved or tag("p.summary", empty), unreadable)
    browse = opener("show", "samples", showing == "samples", tag("b", "Open a copy of a sample"), style="menu")
    return (
        section("This car", _this_car(draft, address, showing), note=tag("span.note", draft.design.name)),
        section(
            "Your garage",
            tag("div.actions", files),
            cars,
            tag("p.summary", _DURABLE, rule_link("your-saves", "Your saves"), "."),
        ),
        section("Sample cars", browse, showing == "samples" and tag("div.options", _samples(edition))),
    )


def _this_car(draft: Draft, address: str | None, showing: str) -> Content:
    unsaved = not draft.id or draft.problem or draft.outdated
    actions = (
        button("download", "one", "Download", style="primary"),
        button("save", "", "Save") if unsaved else button("duplicate", "", "Duplicate"),
        button("print", "", "Print"),
    )
    if address is None:
        return tag("div.actions", actions), tag("p.summary", _NO_ADDRESS)
    local = bool(LOOPBACK.match(address))
    qr_button = not local and opener("show", "qr", showing == "qr", "QR code", style="swap")
    copy = tag("button", "Copy link", type="button", aria_label="Copy link to this car", data_send="copy")
    return (
        tag("div.actions", actions),
        tag("div.actions", copy, qr_button),
        local and tag("p.summary", LOCAL_ADDRESS),
        showing == "qr" and qr_code(address),
    )


def _saved(car_id: str, design: Design, draft: Draft) -> Html:
    here = "not saved" if draft.problem else "changed in another tab" if draft.outdated else "open now"
    notes = _described(design.car, draft.reader.edition)
    title = tag("span", tag("b", design.name), " ", tag("span.note", notes, car_id == draft.id and f" · {here}"))
    row = (
        button("load", f"saved:{car_id}", title, style="name"),
        button("delete", car_id, "×", style="remove", label=f"Delete {design.name}"),
    )
    return tag("div.entry", tag("div.row", row), data_key=car_id)


@lru_cache(maxsize=2048)
def _described(car: Car, edition: Edition) -> str:
    """Kept apart from the sheets, since a large garage has more cars than their cache holds."""
    sheet = sheet_for(car, edition)
    notes = [edition.catalogue.bodies[car.body].name, yen(sheet.cost)]
    if not sheet.legal:
        notes.append("illegal")
    if sheet.warnings:
        notes.append("has warnings")
    return " · ".join(notes)


def _samples(edition: Edition) -> Iterator[Html]:
    for key, design in samples(edition).items():
        about = edition.catalogue.samples.get(key)
        title = tag("span", tag("b", design.name), " ", tag("span.note", yen(sheet_for(design.car, edition).cost)))
        yield button("load", f"sample:{key}", title, tag("span.summary", about.role if about else ""), style="option")


@lru_cache(maxsize=1)
def qr_code(address: str, what: str = "car") -> Html:
    import segno  # slow to import, and seldom wanted

    try:
        # Trying all eight masks takes seconds on a phone, and any of them scans.
        code = segno.make_qr(address, error="L", mask=2)
    except segno.DataOverflowError:
        advice = "Share its link or its file, or shorten its notes." if what == "car" else "Share its link."
        return tag("p.cause", f"This {what} is too big for a QR code. {advice}")
    rows = [bytes(row) for row in code.matrix_iter()]
    runs = (f"M{run.start()} {y}.5H{run.end()}" for y, row in enumerate(rows) for run in re.finditer(b"\1+", row))
    marks = tag("rect", width=len(rows), height=len(rows), fill="#fff"), tag("path", d="".join(runs), stroke="#000")
    looks = {"viewBox": f"0 0 {len(rows)} {len(rows)}", "shape_rendering": "crispEdges"}
    return tag("svg.qr", marks, **looks, role="img", aria_label=f"QR code of the link to this {what}")
