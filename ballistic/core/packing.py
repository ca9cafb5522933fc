"""Text for a link: compressed with a checksum, and written in URL-safe base 64."""

import base64
import re
import zlib

from ballistic.core import limits
from ballistic.core.errors import InputError

DAMAGED = "cut off or damaged; copy the whole link and try again"


def packed(text: str, common: bytes = b"") -> str:
    """`common` is text that the compressor may refer to, and that unpacking needs too."""
    packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=common)
    return base64.urlsafe_b64encode(packer.compress(text.encode()) + packer.flush()).decode().rstrip("=")


def unpacked(code: str, common: bytes = b"") -> bytes:
    """The error's text completes "it is …"."""
    unpacker = zlib.decompressobj(zdict=common)
    try:
        source = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(DAMAGED) from None
    if len(source) > limits.FILE_BYTES:
        raise InputError(limits.TOO_BIG)
    if not unpacker.eof or unpacker.unused_data:
        raise InputError(DAMAGED)
    return source


def unpacked_code(code: str, version: int, common: bytes = b"") -> bytes:
    """The same for a version, a point and packed text. Spaces and line breaks, which mail adds, are ignored."""
    if len(code) > 2 * limits.FILE_BYTES:
        raise InputError(limits.TOO_BIG)
    match = re.fullmatch(r"([0-9]{1,6})\.(.*)", "".join(code.split()))
    if match and int(match[1]) > version:
        raise InputError("from a newer edition of the rulebook; open it there")
    if not match or int(match[1]) != version:
        raise InputError(DAMAGED)
    return unpacked(match[2], common)
