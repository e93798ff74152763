"""From the bytes that an editor saved to clean TOML, whichever editor it was."""

import re
import tomllib
import unicodedata
from pathlib import Path

from boardpress.decoding import decoded
from boardpress.errors import InputError
from boardpress.games.fences import game_blocks
from boardpress.games.places import STRING
from boardpress.games.quotes import straightened
from boardpress.games.source import Source
from boardpress.messages import Message, excerpt, some_of

MOST_BYTES = 64 * 1024
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u2060\u00ad"))
OTHER_FORMATS = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF")
WIDE = ("utf_16_le", "utf_16_be", "utf_32")  # almost any bytes can be read as the first two
# TOML wants true and false in lower case. Comments and strings are matched only to step over them.
FLAG_LINE = re.compile(rf"(?P<flag>^ *[\w.-]+ *= *(true|false) *(#.*)?$)|#.*|{STRING}", re.I | re.M)


def read_file(path: Path, lang: str) -> Source:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device could block for ever
            raise InputError(Message("files.not-a-file", file=path), "game")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(
            Message("files.unreadable", file=path, cause=getattr(error, "strerror", error)), "game"
        ) from None
    _check_size(data, str(path))
    return _cleaned(text_of(data, str(path), lang), str(path))._replace(lang=lang)


def read_text(text: str, name: str) -> Source:
    _check_size(text.encode(errors="replace"), name)
    return _cleaned(text, name)


def _check_size(data: bytes, name: str) -> None:
    if len(data) > MOST_BYTES:
        raise Source(name, "").error(Message("file-too-large", most=MOST_BYTES // 1024))


def text_of(data: bytes, name: str, lang: str) -> str:
    if data.startswith(OTHER_FORMATS):
        raise Source(name, "").error(Message("not-plain-text"))
    if not (found := decoded(data, lang, also=WIDE if b"\0" in data else ())):
        raise Source(name, "").error(Message("files.not-text"))
    return found.text


def _cleaned(text: str, name: str) -> Source:
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text.translate(INVISIBLE)).rstrip("\x1a")
    text = re.sub(r"[^\S\n]", " ", text)
    source = Source(name, unicodedata.normalize("NFC", text))
    # In valid TOML every quote and backtick is meant, so only other text is mended.
    if not _is_toml(source.text):
        source = _unfenced(source)
    _check_letters(source)
    return Source(name, _lower_flags(source.text if _is_toml(source.text) else straightened(source.text)))


def _lower_flags(text: str) -> str:
    return FLAG_LINE.sub(lambda found: found[0].lower() if found["flag"] else found[0], text)


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(_lower_flags(text))
    except (RecursionError, ValueError):
        return False
    return True


def _unfenced(source: Source) -> Source:
    blocks = game_blocks(source.text)
    if len(blocks) > 1:
        raise source.error(Message("several-blocks", lines=some_of([str(block.line) for block in blocks])))
    return Source(source.name, blocks[0].text)


def _check_letters(source: Source) -> None:
    # UTF-8 that was once opened as Windows-1252 or -1250 and saved again, or a letter already lost.
    if garbled := re.search("[ÃĂ][¡©³¶º¼¤Ÿˇłş]|[ÅĹ][‘±]|[\ufffd\ud800-\udfff]", source.text):
        line = source.text.count("\n", 0, garbled.start()) + 1
        raise source.error(Message("garbled", found=excerpt(garbled[0])), line=line)
