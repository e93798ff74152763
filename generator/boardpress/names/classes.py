"""The class that a list of names, a column of it, or a number of pupils describes."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from boardpress.files import PathLike
from boardpress.messages import Message
from boardpress.names.reading import as_given, file_content, table_of
from boardpress.names.roster import Roster, roster_of
from boardpress.names.rows import refusal


class ClassList(NamedTuple):
    """A list that is not on disk: the bytes of an upload, or pasted text."""

    content: bytes | str


Names = PathLike | ClassList | Sequence[str]  # a plain string is a path


@dataclass(frozen=True)
class SchoolClass:
    count: int
    names: tuple[str, ...] = field(default=(), repr=False)  # printable and all different; or none
    notices: tuple[Message, ...] = ()


def class_of(
    names: Names | None, count: int | None, lang: str, default: int | None = None, column: str | None = None
) -> SchoolClass:
    """With neither names nor a count, the class has the `default` size, and without that it is an error."""
    if names is None:
        if column is not None:
            raise refusal("column-without-list")
        if not (count := count or default):
            raise refusal("no-class")
        return SchoolClass(count)
    roster = roster_from(names, column, lang)
    if count and count != len(roster.names):
        raise refusal("disagree", found=len(roster.names), pupils=count)
    return SchoolClass(len(roster.names), roster.names, roster.notices)


def roster_from(names: Names, column: str | None, lang: str) -> Roster:
    if isinstance(names, str | os.PathLike):
        names = ClassList(file_content(Path(names)))
    if isinstance(names, ClassList):
        return roster_of(table_of(names.content, lang), column or "", lang)
    if column is not None:
        raise refusal("column-without-list")
    return as_given(names)
