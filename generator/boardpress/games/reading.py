"""From the bytes that an editor saved to a table, whichever editor it was."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from boardpress.decoding import decoded
from boardpress.errors import InputError
from boardpress.games.fences import game_blocks
from boardpress.games.places import STRING, character_line, folded, key_line
from boardpress.games.quotes import QUOTES, opens_triple, straightened
from boardpress.messages import Message, excerpt, some_of

MOST_BYTES = 64 * 1024
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u2060\u00ad"))
OTHER_FORMATS = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF")
WIDE = ("utf_16_le", "utf_16_be", "utf_32")  # almost any bytes can be read as the first two
# TOML wants true and false in lower case. Comments and strings are matched only to step over them.
FLAG_LINE = re.compile(rf"(?P<flag>^ *[\w.-]+ *= *(true|false) *(#.*)?$)|#.*|{STRING}", re.I | re.M)


@dataclass(frozen=True)
class Source:
    """A game file's cleaned text, which can say where a mistake is."""

    name: str
    text: str
    lang: str = "hu"  # whose code page its bytes were offered, as those of its base will be

    def error(self, cause: Message, key: str = "", line: int = 0) -> InputError:
        line = line or self.line_of(key)
        where = Message("in-line" if line else "in-file", file=self.name, line=line, cause=cause)
        return InputError(where, key)

    def line_of(self, key: str) -> int:
        """The first line that sets a key, such as "chains", "title" or "title.hu", or 0."""
        return key_line(self.text, key) if key else 0

    def line_with(self, character: str, key: str) -> int:
        """The first line where the value of a key, such as "notes" or "notes.hu", has a character, or 0."""
        return character_line(self.text, character, key)

    def table(self) -> dict[str, Any]:
        try:
            return self._folded(tomllib.loads(self.text))
        except tomllib.TOMLDecodeError as error:
            raise self._syntax_error(str(error)) from None
        except (RecursionError, ValueError):
            raise self.error(Message("syntax", detail="too long or too deeply nested")) from None

    def _syntax_error(self, detail: str) -> InputError:
        lines = self.text.rstrip("\n").split("\n")
        found = re.search(r"at line (\d+), column (\d+)", detail)
        number = min(int(found[1]), len(lines)) if found else len(lines)
        if not found and self.text.count('"""') % 2:
            number = self.text.count("\n", 0, self.text.rindex('"""')) + 1
            return self.error(Message("open-quotes"), line=number)
        rest = lines[number - 1][int(found[2]) - 1 :] if found else ""
        if rest.startswith(tuple(QUOTES)):
            return self.error(
                Message("open-quotes" if opens_triple(rest) else "unpaired-quotes"), line=number
            )
        return self.error(Message("syntax", detail=excerpt(detail.split(" (at ")[0])), line=number)

    def _folded(self, table: dict[str, Any]) -> dict[str, Any]:
        values = {}
        for written, value in table.items():
            key = folded(written)
            if key in values:
                raise self.error(Message("key-twice", name=excerpt(key)), key)
            values[key] = self._folded(value) if isinstance(value, dict) else value
        return values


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
    return replace(_cleaned(text_of(data, str(path), lang), str(path)), lang=lang)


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
