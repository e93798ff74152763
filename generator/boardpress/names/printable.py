"""Making sure that names can be printed and told apart.

Errors and notices give a row and never a name, for they may end up in a log.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from boardpress import font
from boardpress.messages import Message, excerpt
from boardpress.names.lines import Line
from boardpress.names.rows import MOST_NAMES, RowQuestion, refusal, row_facts

LONGEST_NAME = 120
FORMULA = re.compile(r"=[^=\s-]|#[A-ZÁÉÍÖÜ/0]{3,}[!?]?$")  # or the error that a formula gave
# What a wrong encoding leaves in a word: a sign after or before letters, or a question mark for a lost one.
_QUOTES, _SIGNS = "„‚“”‹›«»", "\x80-\x9f¡-ª¬-³µ-º¼-¿ˆˇ˘˙˛˜˝†‡…‰€™\ufffd"
GARBLED = re.compile(
    rf"""[{_SIGNS}][^\W\d] | [^\W\d][{_SIGNS.replace("…", "")}] | [^\W\d][{_QUOTES}?][^\W\d] | [^\W\d][„‚‹]
    | (?:^|\ )[‚‹”?][a-z] | [ÃÅĂĹ][‘’±]""",
    re.VERBOSE,
)


class Pupil(NamedTuple):
    row: int
    name: str
    remark: str = ""  # such as " (3.b)"


def check_signs(line: Line) -> None:
    """Refuse a cell that holds no name although it should, before it could be taken for a heading."""
    if any(map(FORMULA.match, line.parts)):
        raise RowQuestion("formula", line.row.number)
    if line.could_be_name and not line.words.telling and _is_garbled(line.name):
        raise RowQuestion("garbled", line.row.number)


def _is_garbled(name: str) -> bool:
    """Whether it shows a wrong encoding. A Mac's "ü" becomes an accented capital in the middle of a word."""
    threes = zip(name, name[1:], name[2:])
    has_capital = any(a.isalpha() and b.isupper() and not b.isascii() and c.islower() for a, b, c in threes)
    return has_capital or bool(GARBLED.search(name))


def printable(pupils: Sequence[Pupil], notices: list[Message]) -> tuple[str, ...]:
    if not pupils:
        raise refusal("empty")
    if len(pupils) > MOST_NAMES:
        raise refusal("too-many", most=MOST_NAMES)
    pupils = _with_needed_remarks(pupils, notices)
    for row, name, _ in pupils:
        if len(name) > LONGEST_NAME:
            raise RowQuestion("too-long", row, most=LONGEST_NAME)
        if letter := font.missing(name):
            raise RowQuestion("no-letter", row, letter=excerpt(letter), code=f"U+{ord(letter):04X}")
    return _told_apart(pupils, notices)


def _with_needed_remarks(pupils: Sequence[Pupil], notices: list[Message]) -> list[Pupil]:
    """Drops the remarks, which do not belong on a certificate, unless they tell two children apart."""
    remarks: dict[str, set[str]] = {}
    for _, name, remark in pupils:
        remarks.setdefault(name.casefold(), set()).add(remark)
    needed = {name for name in remarks if len(remarks[name]) > 1}
    if rows := [row for row, name, remark in pupils if remark and name.casefold() not in needed]:
        notices.append(Message("names.remarks", **row_facts(rows)))
    return [Pupil(row, name + remark * (name.casefold() in needed)) for row, name, remark in pupils]


def _told_apart(pupils: Sequence[Pupil], notices: list[Message]) -> tuple[str, ...]:
    """Namesakes are numbered in the order of the list, with numbers that it does not use itself."""
    names = [pupil.name for pupil in pupils]
    times = Counter(map(str.casefold, names))
    numbers = {name: count(1) for name, often in times.items() if often > 1}

    def numbered(name: str) -> str:
        tried = (f"{name} ({number})" for number in numbers[name.casefold()])
        return next(one for one in tried if one.casefold() not in times)

    if rows := [pupil.row for pupil in pupils if pupil.name.casefold() in numbers]:
        notices.append(Message("names.namesakes", **row_facts(rows)))
    return tuple(numbered(name) if name.casefold() in numbers else name for name in names)
