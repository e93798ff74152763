"""The ways in: a class list as a file, as bytes or text, or as a program's own names."""

from collections.abc import Sequence
from pathlib import Path

from boardpress.errors import InputError
from boardpress.messages import Message, excerpt
from boardpress.names.printable import Pupil, printable
from boardpress.names.roster import Roster
from boardpress.names.rows import Table, refusal, tidy
from boardpress.names.text import file_table, text_table
from boardpress.names.workbook import workbook_table

MOST_BYTES = 2 * 1024 * 1024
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


def table_of(content: bytes | str, lang: str) -> Table:
    """The content decides how it is read, for a file's extension often lies."""
    if len(content) > MOST_BYTES:
        raise refusal("too-large", most=MOST_BYTES >> 20)
    if isinstance(content, str):
        return text_table(content)
    if content.startswith(OLD_OFFICE):
        raise refusal("other-format")
    return workbook_table(content) if content.startswith(ZIP) else file_table(content, lang)


def as_given(names: Sequence[object]) -> Roster:
    """A program's names are taken as they are."""
    pupils = (Pupil(row, tidy(str(name or ""))) for row, name in enumerate(names, 1))
    notices: list[Message] = []
    return Roster(printable([pupil for pupil in pupils if pupil.name], notices), {}, tuple(notices))
