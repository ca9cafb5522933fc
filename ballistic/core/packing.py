"""Text for a link: compressed with a checksum, and written in URL-safe base 64."""

import base64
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
