"""Wrong values to put inside a sound file, and a reader who taps whatever a screen then offers."""

import copy
import re
from collections import defaultdict
from dataclasses import fields, is_dataclass
from html import unescape

from ballistic.apps.screens import open_screen
from ballistic.core.lookup import Index
from ballistic.core.names import key_of
from ballistic.core.nodes import Node
from ballistic.core.plain import plain
from ballistic.widgets.reader_state import ReaderState
from tests.widgets.arena_player import Site
from tests.widgets.builder_user import Controls

MARKUP = '"><blink>'
JUNK = [None, True, -1, 7, 10**40, 1.5, "", "x", "1/0", "\ud800", [], [0], [[1]], {}, {"a": 1}]
NUMBERS = [-(10**14), -1, 0, 1, 2, 5, 25, 359, 1000, 5000, 10**5, 10**14]
TEXTS = ["", " ", "x", MARKUP, "0", "-1/3", "99999999999", "\x1b[2J\n", "é" * 300]


def whole(value):
    """As `plain`, but with the fields that are at their defaults too, so that those can be spoiled."""
    if isinstance(value, tuple):
        return [whole(row) for row in value]
    if isinstance(value, Index):
        return {key: whole(row) for key, row in value.items()}
    if is_dataclass(value) and not (isinstance(value, Node) or hasattr(value, "parse")):
        return {key_of(it.name): whole(getattr(value, it.name)) for it in fields(value) if it.init and it.compare}
    return plain(value)


def _spots(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        here = (*path, key if isinstance(key, str) else "")
        yield here, data, key
        if isinstance(value, dict | list):
            yield from _spots(value, here)


def spoiled(data, chance):
    """A copy with one value changed, mostly to another of its type. Each field is as likely as any other."""
    data = copy.deepcopy(data)
    by_field = defaultdict(list)
    for path, holder, key in _spots(data):
        by_field[path].append((holder, key))
    words = [holder[key] for spots in by_field.values() for holder, key in spots if isinstance(holder[key], str)]
    path = chance.choice(list(by_field))
    holder, key = chance.choice(by_field[path])
    old = holder[key]
    luck = chance.random()
    if luck < 0.1:
        del holder[key]
    elif luck < 0.2:
        holder[key] = chance.choice(JUNK)
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, str):
        holder[key] = chance.choice([*TEXTS, *chance.choices(words, k=5)])
    elif isinstance(old, list):
        holder[key] = chance.choice([[], old * 2, old[1:], old[::-1], [*old, chance.choice([*words, 1])]])
    elif isinstance(old, dict):
        holder[key] = chance.choice([{}, None, {**old, "x": 1}])
    else:
        holder[key] = chance.choice(NUMBERS)
    # A failing test shows this.
    print(path, repr(old)[:60], "->", "nothing" if luck < 0.1 else repr(holder[key])[:60])
    return data


def mangled(source, chance):
    """Bytes cut off, lost, doubled or changed."""
    at = chance.randrange(len(source))
    rest = source[at + chance.randint(1, 9) :]
    return source[:at] + chance.choice([b"", rest, source[at - 9 :], bytes([chance.randrange(256)]) + source[at + 1 :]])


def opened(name, edition, fragment="", stored=(), **inputs):
    host = Site()
    host.stored = dict(stored)
    reader = ReaderState(edition, host)
    reader.follow(fragment)
    screen = open_screen(name, inputs, reader)
    screen.follow_link()
    return screen


def drawn(screen):
    html = screen.html(live=True)
    assert 'role="status"' in html and "<blink" not in html
    screen.link()
    return html


def use(screen, chance, taps=6):
    """Each control is as likely as any other, however many buttons or options it has."""
    for _ in range(taps):
        html = drawn(screen)
        offered = defaultdict(list)
        for name, value in Controls(html).taps:
            offered[name].append(value)
        if cue := re.search(r'data-next="([^"]+)"', html):
            offered["play-on"].append(unescape(cue[1]))
        if offered:
            name = chance.choice(list(offered))
            value = chance.choice(offered[name])
            print("tap", name, value[:60])
            screen.handle(name, value)
    drawn(screen)
