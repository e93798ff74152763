"""From a class list to names that can be printed and told apart."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from boardpress import font
from boardpress.errors import InputError
from boardpress.messages import Message, excerpt, some_of
from boardpress.names.columns import Pupil, header_of, pupils_in
from boardpress.names.rows import MOST_NAMES, Row, refusal, tidy
from boardpress.names.text import decoded, text_rows
from boardpress.names.workbook import workbook_sheets

MOST_BYTES = 2 * 1024 * 1024
LONGEST_NAME = 120
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # the second is also a workbook with a password


def file_content(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(Message("files.not-a-file", file=path), "names")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise refusal("no-file", file=excerpt(path.name)) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(Message("files.unreadable", file=excerpt(path.name), cause=cause), "names") from None


def read_list(content: bytes | str, lang: str, notices: list[Message]) -> tuple[str, ...]:
    """The content decides how it is read, for a file's extension often lies."""
    if len(content) > MOST_BYTES:
        raise refusal("too-large", most=MOST_BYTES >> 20)
    return _printable(pupils_in(_rows(content, lang, notices), lang, notices), notices)


def given_names(names: Sequence[object], notices: list[Message]) -> tuple[str, ...]:
    """A program's names are taken as they are."""
    pupils = (Pupil(row, tidy(str(name or ""))) for row, name in enumerate(names, 1))
    return _printable([pupil for pupil in pupils if pupil.name], notices)


def _rows(content: bytes | str, lang: str, notices: list[Message]) -> list[Row]:
    if isinstance(content, str):
        return text_rows(content)
    if content.startswith(OLD_OFFICE):
        raise refusal("other-format")
    if not content.startswith(ZIP):
        return text_rows(decoded(content, lang, notices))
    sheets = workbook_sheets(content)
    title = min(sheets, key=lambda title: not header_of(sheets[title]), default="")
    if len(sheets) > 1:
        notices.append(Message("names.sheet", sheet=excerpt(title)))
    return sheets.get(title, [])


def _printable(pupils: Sequence[Pupil], notices: list[Message]) -> tuple[str, ...]:
    """Errors and notices give a row and never a name, for they may end up in a log."""
    if not pupils:
        raise refusal("empty")
    if len(pupils) > MOST_NAMES:
        raise refusal("too-many", most=MOST_NAMES)
    for row, name in pupils:
        if len(name) > LONGEST_NAME:
            raise refusal("too-long", row=row, most=LONGEST_NAME)
        if letter := font.missing(name):
            raise refusal("no-letter", row=row, letter=excerpt(letter), code=f"U+{ord(letter):04X}")
    return _told_apart(pupils, notices)


def _told_apart(pupils: Sequence[Pupil], notices: list[Message]) -> tuple[str, ...]:
    """Namesakes are numbered in the order of the list, with numbers that it does not use itself."""
    times = Counter(name.casefold() for _, name in pupils)
    numbers = {name: count(1) for name, often in times.items() if often > 1}

    def numbered(name: str) -> str:
        tried = (f"{name} ({number})" for number in numbers[name.casefold()])
        return next(one for one in tried if one.casefold() not in times)

    if rows := [str(row) for row, name in pupils if name.casefold() in numbers]:
        notices.append(Message("names.namesakes", rows=some_of(rows)))
    return tuple(numbered(name) if name.casefold() in numbers else name for _, name in pupils)
