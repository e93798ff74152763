"""Finding the headers of a class list, which divide it into sections."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from boardpress.names.cells import CLASS, has_letters, is_whole_name, names_somebody, parse_cell
from boardpress.names.rows import Row
from boardpress.names.words import ADULT, NAME, words_in

PEOPLE = ADULT | {"pupil", "group"}


class Section(NamedTuple):
    header: list[Row]  # none, one, or two if the labels stand in two rows
    body: list[Row]

    @property
    def labels(self) -> list[str]:
        """Each column's label. An upper label such as "Mother" reaches over the empty cells to its right."""
        if len(self.header) < 2:
            return [cell for row in self.header for cell in row.cells]
        upper, lower = self.header
        labels, reaching = [], ""
        for column in range(max(len(upper.cells), len(lower.cells))):
            if above := upper.cell(column):
                reaching = above if words_in(above).kinds & PEOPLE else ""
            labels.append(f"{above or (reaching if lower.cell(column) else '')} {lower.cell(column)}".strip())
        return labels


def sections(rows: Sequence[Row]) -> list[Section]:
    """Divides the rows at their headers. The first section has no header, and holds what precedes them."""
    headers = set(header_rows(rows))
    found = [Section([], [])]
    for row in rows:
        last = found[-1]
        if row not in headers:
            last.body.append(row)
        elif not row.after_gap and (above := last.body or last.header) and _is_upper_half(above[-1]):
            found.append(Section([above.pop(), row], []))
        else:
            found.append(Section([row], []))
    return [section for section in found if section is found[0] or section.header]


def with_particles(section: Section) -> Section:
    """Where "von" has a column of its own, it is put before the family name."""
    kinds = [words_in(label).kinds for label in section.labels]
    particles = [n for n, found in enumerate(kinds) if "particle" in found]
    families = [n for n, found in enumerate(kinds) if found in ({"name"}, {"family"}, {"family", "name"})]
    if len(particles) != 1 or len(families) != 1:
        return section

    def joined(row: Row) -> Row:
        particle, cells = row.cell(particles[0]), list(row.cells)
        if particle.islower() and row.cell(families[0]):
            cells[families[0]] = f"{particle} {cells[families[0]]}"
        return row._replace(cells=tuple(cells))

    return section._replace(body=list(map(joined, section.body)))


def header_rows(rows: Sequence[Row]) -> list[Row]:
    return list(_plain_headers(rows)) or _header_by_shape(rows)


def _plain_headers(rows: Sequence[Row]) -> Iterator[Row]:
    """Rows with two labels, or with "Name" alone. One label beside other words may be a child's name."""
    times = Counter(_pattern(column, cell) for row in rows for column, cell in enumerate(row.cells) if cell)
    for row in rows:
        # A word that fills its column, such as "girl" or "Pupil 7", is a value.
        cells = [
            cell for n, cell in enumerate(row.cells) if times[_pattern(n, cell)] <= max(1, len(rows) / 2)
        ]
        labels, kinds = [cell for cell in cells if _is_label(cell)], _kinds_of_labels(cells)
        if kinds & NAME:
            has_enough = (
                sum("group" not in words_in(cell).kinds for cell in labels) > 1 or len(row.texts) == 1
            )
        else:
            has_enough = bool(kinds & PEOPLE) and 1 < len(labels) == len(row.texts) and "total" not in kinds
        if has_enough and not any(map(names_somebody, row.texts)) and not _is_form_field(row):
            yield row


def _pattern(column: int, cell: str) -> tuple[int, str]:
    return column, re.sub(r"\d", "", cell)


def _header_by_shape(rows: Sequence[Row]) -> list[Row]:
    """The first row of the table proper, if it has a label and is built unlike the row below it."""
    for row, below in pairwise(row for row in rows if len(row.texts) > 1):
        if any(map(names_somebody, row.texts)) or row.texts[0][0].isdigit():
            break
        if len(row.texts) < len(below.texts) - 1 or _is_form_field(row):
            continue
        shapes = {
            (_shape(label), _shape(cell)) for label, cell in zip(row.cells, below.cells) if label and cell
        }
        is_unlike = any(above != under and above != "figures" for above, under in shapes)
        return [row] if is_unlike and _kinds_of_labels(row.texts) - {"group", "filler"} else []
    return []


def _shape(cell: str) -> str:
    if not has_letters(cell):
        return "figures" if any(map(str.isdigit, cell)) else "sign"
    if _is_label(cell) and cell != cell.lower():
        return "label" if len(cell.split()) > 1 or words_in(cell).telling & ADULT else "word"
    return "lower" if cell.islower() else "name" if is_whole_name(parse_cell(cell).name) else "word"


def _kinds_of_labels(cells: Sequence[str]) -> set[str]:
    return {kind for cell in cells if _is_label(cell) for kind in words_in(cell).kinds}


def _is_label(cell: str) -> bool:
    return len(cell) < 80 and words_in(cell).is_label


def _is_form_field(row: Row) -> bool:
    """Whether the row is a label with its value, such as "Name:" with the teacher's name beside it."""
    labels = [cell for cell in row.texts if cell.endswith(":")]
    return (
        0 < len(labels) < len(row.texts)
        and row.texts[0] in labels
        and not any(_is_label(cell) for cell in row.texts if cell not in labels)
    )


def _is_upper_half(row: Row) -> bool:
    """Whether the row is the upper of two header rows.

    A lone word in the first cell is a title instead, and so are a class's name and a label with its value.
    """
    labels = [cell for cell in row.texts if _is_label(cell) and not re.search(CLASS, cell)]
    is_alone = len(row.texts) == 1 and not row.cells[0]
    return len(labels) > 1 - is_alone and not _is_form_field(row) and not any(map(names_somebody, row.texts))
