"""The seal in each SVG page and laser file, by which Boardpress knows its own work again.

It says which of a job's files this is, and holds a checksum, so a file that someone has edited has no seal.
It does not hold the file's name, because the same job must give the same bytes everywhere.
"""

import re
import zlib
from collections.abc import Callable
from pathlib import Path

_SEAL = re.compile(rb"Boardpress file (\d+) of (\d+), checksum ([0-9a-f]{8})")
_BLANK = b"00000000"


def sealed(write: Callable[[str], bytes], number: int, count: int) -> bytes:
    """`write` makes the file with the given text in its metadata."""
    words = f"Boardpress file {number} of {count}, checksum "
    data = write(words + _BLANK.decode())
    return data.replace(words.encode() + _BLANK, f"{words}{zlib.crc32(data):08x}".encode(), 1)


def was_written_for(file: Path, path: Path) -> bool:
    """Whether `file` is, unchanged, what a job wrote that was saved as `path`.

    For board.svg this is true of a second panel board-2.svg, but not of a whole board with that name.
    """
    try:
        data = file.read_bytes() if file.is_file() else b""
    except OSError:
        return False
    seal = _SEAL.search(data)
    if not seal or zlib.crc32(data[: seal.start(3)] + _BLANK + data[seal.end() :]) != int(seal[3], 16):
        return False
    return file.stem[len(path.stem) :] == ("" if seal[2] == b"1" else f"-{int(seal[1])}")
