"""Turning the bytes of a user's text file into text."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from boardpress.messages import entry


class Decoded(NamedTuple):
    text: str
    in_code_page: bool  # the bytes do not say which code page they have, so the language has decided


def decoded(data: bytes, lang: str, also: Sequence[str] = ()) -> Decoded | None:
    """Reads UTF-8, UTF-16, the language's Windows code page and the encodings in `also`, or gives None.

    DOS and Mac code pages are not offered, because the library then misreads Windows files.
    """
    from charset_normalizer import from_bytes

    page = entry(lang, "files.code-page")
    # A diagram of dots looks like noise to the library. So nothing is too noisy, and valid UTF-8 is UTF-8.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", page, *also], threshold=math.inf)
    best = max(readings, key=lambda one: one.encoding == "utf_8" and "\0" not in str(one), default=None)
    return None if best is None else Decoded(str(best), best.encoding == page and not data.isascii())
