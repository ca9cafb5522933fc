"""A checked edition as bytes, which open far faster than YAML. Only this package's own builds are ever unpacked."""

import pickle
from collections.abc import Iterable
from functools import cache

from ballistic.core.edition import SECTIONS, Edition


def pack(edition: Edition, sections: Iterable[str] = SECTIONS) -> bytes:
    """Sections are pickled apart, so that each one's classes are imported only if it is used."""
    return pickle.dumps({name: pickle.dumps(getattr(edition, name), 5) for name in sections}, 5)


def unpack(*packs: bytes) -> Edition:
    sections = {name: section for packed in packs for name, section in pickle.loads(packed).items()}
    return Edition(cache(lambda name: pickle.loads(sections[name])))
