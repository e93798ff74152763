"""From the rows of a class list to its pupils, with an account of what was read.

The pupils are the run of rows that look alike. A title, a heading, a total or a signature is known by how its
row differs from that run: by its place, its numbering, its other cells, its capitals and its number of words.
Where a list could mean two sets of people, the user is asked.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from boardpress.messages import Message, excerpt
from boardpress.names.cells import halves, holds_two_names, is_turned, is_whole_name
from boardpress.names.choices import chosen_sources
from boardpress.names.column import Source, columns_of
from boardpress.names.headers import Section, sections, with_particles
from boardpress.names.lines import Line, line_of
from boardpress.names.printable import Pupil, check_signs, printable
from boardpress.names.rows import RowQuestion, Table, letter, refusal, row_facts
from boardpress.names.runs import pupils_among
from boardpress.names.sources import sources_in
from boardpress.names.words import words_in


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...] = field(repr=False)  # printable and all different
    left_out: dict[int, str] = field(repr=False)  # by row, its text, or "" if the row is hidden
    notices: tuple[Message, ...]


def roster_of(table: Table, column: str, lang: str) -> Roster:
    """Reads the pupils. `column` is the user's answer to the question which column holds them, or ""."""
    parts = list(map(with_particles, sections(table.rows)))
    sources = _sources(parts, column)
    lines = [line for lines in _lists(parts, sources) for line in pupils_among(lines)]
    if not lines and table.sheet:
        raise refusal("empty-sheet", sheet=table.sheet)
    notices = [*table.notices, *_classes(parts, lines)]
    lines = _once_each(lines) if _has_parents(parts) else lines
    names = printable(_pupils(lines, lang, notices), notices)
    headers = [row for part, own in zip(parts, sources) if own for row in part.header]
    read = {row.number for row in (*headers, *(line.row for line in lines))}
    left_out = {row.number: row.text for row in table.rows if row.number not in read and row.has_words}
    account = _account(table, lines, left_out)
    left_out = dict(sorted((left_out | dict.fromkeys(table.hidden, "")).items()))
    return Roster(names, left_out, (*account, *notices))


def _sources(parts: Sequence[Section], column: str) -> list[list[Source]]:
    """The name columns of each section. What stands above the first header is read as the rows below are."""
    headed = parts[1:] or parts
    found = [chosen_sources(part, column) if column else sources_in(part) for part in headed]
    if not any(found) and (filled := [one for part in headed for one in columns_of(part) if one.values]):
        if column:
            letters = tuple(dict.fromkeys(one.letter for one in filled))
            raise refusal("no-such-column", column=excerpt(column), columns=letters)
        if len(filled) == 1 and len(filled[0].label.split()) > 3:
            raise refusal("run-together")
        raise refusal("adults-column" if any(one.role == "adult" for one in filled) else "no-column")
    return [next(filter(None, found), []), *found] if parts[1:] else found


def _lists(parts: Sequence[Section], sources: Sequence[list[Source]]) -> Iterator[list[Line]]:
    """The lines of each list. There are several if lists stand side by side."""
    for n in range(max(map(len, sources))):
        lines = [
            line_of(row, own[n], row in part.header, {column for source in own for column in source})
            for part, own in zip(parts, sources)
            if n < len(own)
            for row in (*part.header, *part.body)
        ]
        for line in lines:
            check_signs(line)
        yield lines


def _has_parents(parts: Sequence[Section]) -> bool:
    return any("parent" in words_in(label).kinds for part in parts for label in part.labels)


def _once_each(lines: list[Line]) -> list[Line]:
    """Merges a child's rows where a list gives each parent one. So many repeats cannot be namesakes."""
    firsts = [next(rows) for _, rows in groupby(lines, lambda line: (line.name, line.remark))]
    is_usual = len(lines) - len(firsts) >= max(3, len(firsts) / 3)
    return firsts if is_usual and is_whole_name(firsts[0].name) else lines


def _pupils(lines: Sequence[Line], lang: str, notices: list[Message]) -> list[Pupil]:
    wholes = [line for line in lines if len(line.parts) == 1]
    if turned := is_turned([line.name for line in wholes]):
        notices.append(Message("names.turned"))
    for line in () if turned else wholes:
        if holds_two_names(line.name + line.remark) and not line.is_marked:
            raise RowQuestion("two-names", line.row.number)
    if rows := [line.row.number for line in lines if not all(line.parts)]:
        notices.append(Message("names.halves", **row_facts(rows)))
    return [Pupil(line.row.number, _name(line, turned, lang), line.remark) for line in lines]


def _name(line: Line, turned: bool, lang: str) -> str:
    parts = halves(line.name) if turned and len(line.parts) == 1 else line.parts
    if len(parts) != 2:
        return line.name
    return Message("names.joined", family=parts[0], given=parts[1]).text(lang).strip()


def _account(table: Table, lines: Sequence[Line], left_out: Collection[int]) -> Iterator[Message]:
    """The notices that say what was read and what was left out."""
    columns = tuple(map(letter, sorted({column for line in lines for column in line.source})))
    key = "read" if table.is_plain else "read-columns"
    yield Message(f"names.{key}", n=len(lines), count=len(columns), columns=columns)
    if table.sheet:
        yield Message("names.sheet", sheet=table.sheet)
    if left_out:
        yield Message("names.left-out", **row_facts(left_out))
    if table.hidden:
        yield Message("names.hidden", **row_facts(table.hidden))


def _classes(parts: Sequence[Section], lines: Sequence[Line]) -> Iterator[Message]:
    """Warns if the pupils are of several classes, since a whole school's export looks like one class's."""
    rows = {line.row for line in lines}
    found = {
        row.cell(n)
        for part in parts
        for n, label in enumerate(part.labels)
        if words_in(label).kinds == {"class"}
        for row in rows.intersection(part.body)
    }
    if len(found - {""}) > 1:
        yield Message("names.classes", n=len(found - {""}))
