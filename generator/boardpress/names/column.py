"""One column of a class list: what its label says, and what its cells look like."""

import re
from collections.abc import Sequence
from functools import cached_property

from boardpress.names import cells
from boardpress.names.cells import has_letters, mostly, parse_cell
from boardpress.names.headers import Section
from boardpress.names.rows import letter
from boardpress.names.words import ADULT, NAME, UNKNOWN, is_given_name, words_in

DETAILS = frozenset({"detail", "particle", "class", "total"})

Source = tuple[int, ...]  # the column of whole names, or those of the family name and the given name


class Column:
    def __init__(self, index: int, label: str, section: Section) -> None:
        self.index, self.letter, self.label = index, letter(index), label
        self.kinds = words_in(label).kinds - {"filler"}
        self._rows = section.body

    @property
    def role(self) -> str:
        """What its label says that it holds, or "" if it has no label that we know."""
        if self.kinds & ADULT:
            return "adult"
        if self.kinds == {"class"} and re.search(cells.CLASS, self.label):
            return "group"
        if self.kinds & DETAILS or ("title" in self.kinds and self.kinds & NAME):
            return "detail"
        is_family, is_given = "family" in self.kinds, bool(self.kinds & {"given", "called"})
        if is_family or is_given:
            return "whole" if is_family and is_given else "family" if is_family else "given"
        if UNKNOWN in self.kinds:
            return ""
        return "whole" if self.kinds & {"name", "pupil"} else "group" if "group" in self.kinds else ""

    @cached_property
    def _texts(self) -> list[str]:
        """Its cells that have letters, without their numbers and remarks."""
        return [name for row in self._rows if has_letters(name := parse_cell(row.cell(self.index)).name)]

    @cached_property
    def values(self) -> list[str]:
        """Its cells that have letters, without headings and totals."""
        return [text for text in self._texts if ":" not in text and not words_in(text).is_label]

    @cached_property
    def names(self) -> list[str]:
        """Those of its values that could be a child's name."""
        return [text for text in self.values if "@" not in text and not words_in(text).telling]

    @property
    def is_filled(self) -> bool:
        """Whether it has values, or at least labels that differ, as "Pupil 1" and "Pupil 2" do."""
        if self.has_people or (self.values and self.role != "group"):
            return True
        return 2 * len(set(self._texts)) > len(self._rows)

    @cached_property
    def has_people(self) -> bool:
        in_lower_case = mostly(lambda name: " " in name and cells.names_somebody(name), self.names)
        return in_lower_case or mostly(cells.looks_like_name, self.names)

    @cached_property
    def has_whole_names(self) -> bool:
        return mostly(lambda name: cells.is_whole_name(name.title() if name.islower() else name), self.values)

    @cached_property
    def has_given_names(self) -> bool:
        return mostly(lambda name: all(map(is_given_name, re.split("[ -]", name))), self.values)

    @cached_property
    def numbers(self) -> list[int]:
        """The numbers that stand before its names, in the same cell or in the one to the left."""
        rows = (row for row in self._rows if has_letters(row.cell(self.index)))
        near = (cell for row in rows for cell in row.cells[max(self.index - 1, 0) : self.index + 1])
        return [number for cell in near if (number := parse_cell(cell).number)]

    def pairs_with(self, other: "Column") -> list[tuple[str, str]]:
        """The cells of the rows in which both columns have words."""
        pairs = ((row.cell(self.index), row.cell(other.index)) for row in self._rows)
        return [pair for pair in pairs if all(map(has_letters, pair))]

    def repeats(self, other: "Column") -> bool:
        """Whether both speak of the same people, as "Kovács Anna" and "Anna" do."""

        def is_part(pair: tuple[str, str]) -> bool:
            shorter, longer = sorted((set(re.findall(r"\w+", cell)) for cell in pair), key=len)
            return shorter <= longer

        return mostly(is_part, self.pairs_with(other))


People = list[Column]  # the columns of a Source


def columns_of(section: Section) -> list[Column]:
    labels = section.labels
    width = max((len(row.cells) for row in section.body), default=0)
    return [Column(n, labels[n] if n < len(labels) else "", section) for n in range(width)]


def sources_of(sets: Sequence[People]) -> list[Source]:
    return list(dict.fromkeys(tuple(column.index for column in people) for people in sets))


def is_complete(people: People) -> bool:
    """Whether these columns give both a family name and a given name."""
    return len(people) == 2 or people[0].has_whole_names


def in_order(first: Column, second: Column) -> People:
    """Two halves with the family name first, or nothing if they cannot be told apart."""
    if first.has_given_names == second.has_given_names or first.has_whole_names or second.has_whole_names:
        return []
    return [second, first] if first.has_given_names else [first, second]
