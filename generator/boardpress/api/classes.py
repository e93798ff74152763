"""The command `names`, and the class that `--names`, `--column` and `--pupils` describe."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from boardpress import options
from boardpress.api.printout import Result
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


class NamesRead(Result):
    """The pupils of a class list, and by its number the text of each row that was left out."""

    def __init__(self, roster: Roster) -> None:
        self.names, self.left_out = list(roster.names), roster.left_out
        super().__init__({"names": self.names, "left_out": list(self.left_out)}, roster.notices)


def read_names(names: Names, *, column: str | None = None, lang: str = "hu") -> NamesRead:
    """Read a class list as a lesson, a club or a tournament would."""
    return NamesRead(_roster(names, column, options.LANG(lang)))


def class_of(
    names: Names | None, pupils: int | None, lang: str, default: int | None = None, column: str | None = None
) -> SchoolClass:
    """With neither names nor pupils, the class has the `default` size, and without that it is an error."""
    count = options.PUPILS.optional(pupils)
    if names is None:
        if column is not None:
            raise refusal("column-without-list")
        if not (count := count or default):
            raise refusal("no-class")
        return SchoolClass(count)
    roster = _roster(names, column, lang)
    if count and count != len(roster.names):
        raise refusal("disagree", found=len(roster.names), pupils=count)
    return SchoolClass(len(roster.names), roster.names, roster.notices)


def _roster(names: Names, column: str | None, lang: str) -> Roster:
    if isinstance(names, str | os.PathLike):
        names = ClassList(file_content(Path(names)))
    if isinstance(names, ClassList):
        return roster_of(table_of(names.content, lang), options.COLUMN.optional(column) or "", lang)
    if column is not None:
        raise refusal("column-without-list")
    return as_given(names)
