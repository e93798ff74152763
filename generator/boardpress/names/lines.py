"""Each row of a class list as a possible pupil: its name, and how it differs from the other rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from boardpress.names import cells
from boardpress.names.cells import has_letters, mostly, parse_cell
from boardpress.names.column import Source
from boardpress.names.rows import Row
from boardpress.names.words import Words, words_in

MANY_WORDS = 5


@dataclass(eq=False)
class Line:
    row: Row
    source: Source
    is_header: bool
    parts: list[str]  # the whole name, or the family name and the given name
    remark: str
    number: int | None  # the number that the list gives it
    others: dict[int, str]  # the row's further cells, by column

    # `compare` fills in the rest.
    odd: set[str] = field(default_factory=set)  # those of its `traits` that the other names lack
    is_listed: bool = False  # it has a number or further cells, as the other rows do
    lacks_number: bool = False
    lacks_cells: bool = False
    has_gaps: bool = False  # some of the usual cells are empty
    after_gap: bool = False  # not in a list with an empty row after every name
    is_in_series: bool = False  # as "Pupil 7" is among "Pupil 1" to "Pupil 28"
    is_called_staff: bool = False  # one of its cells says "teacher", and the other rows' do not
    has_other_role: bool = False  # where the other rows say "pupil", it says something else

    @cached_property
    def name(self) -> str:
        return " ".join(filter(None, self.parts))

    @cached_property
    def words(self) -> Words:
        return words_in(self.name)

    @property
    def is_marked(self) -> bool:
        return self.row.is_marked and has_letters(self.name) and not self.is_header

    @property
    def is_bare(self) -> bool:
        """Whether it lacks the number or the further cells that the other rows have."""
        return (self.lacks_number or self.lacks_cells) and not self.is_listed

    @property
    def could_be_name(self) -> bool:
        is_label = self.words.is_label and not self.is_counted
        is_other = ":" in self.name or is_label or self.is_header or cells.is_greeting(self.row.text)
        return has_letters(self.name) and not is_other

    @property
    def is_counted(self) -> bool:
        """Whether it is called by a number, as "Pupil 2" is."""
        return self.words.kinds == {"pupil"} and bool(re.fullmatch(r"\w+ \d+", self.name))

    @property
    def has_both_halves(self) -> bool:
        return len(self.parts) == 2 and all(self.parts)

    @cached_property
    def traits(self) -> set[str]:
        count = cells.word_count(self.name)
        found = {
            "lower": cells.has_lower_word(self.name),
            "figures": cells.has_figures(self.name),
            "tail": self.remark[:1] == " " and self.remark[1].islower(),
            "dated": cells.has_year(self.remark),
            "upper": self.name.isupper() and len(self.name) > 3,
            "one-word": count == 1,
            "several-words": count > 1,
            "many-words": count >= MANY_WORDS,
        }
        return {trait for trait in found if found[trait]}


def line_of(row: Row, source: Source, is_header: bool, taken: set[int]) -> Line:
    """Reads one list's part of a row. `taken` are the name columns of all lists that stand side by side."""
    first = min(source)
    start = max((column + 1 for column in taken if column < first), default=0)
    end = min((column - 1 for column in taken if column > max(source)), default=len(row.cells))
    others = {n: row.cell(n) for n in range(start, end) if row.cell(n) and n not in source}
    parsed = {column: parse_cell(row.cell(column)) for column in source}
    number = parsed[first].number
    for column in [n for n in others if n < first]:
        before = parse_cell(others[column])
        if number is None and before.number is not None:
            number = before.number
            if not before.name:
                del others[column]
    parts = [cell.name for cell in parsed.values()]
    return Line(row, source, is_header, parts, "".join(e.remark for e in parsed.values()), number, others)


def compare(lines: Sequence[Line]) -> None:
    """Note in each line how it differs from the usual one."""
    series = _series(lines)
    names = series or [line for line in lines if line.could_be_name and not line.words.telling]
    counted, traits = set(names), Counter(trait for line in names for trait in line.traits)
    filled = Counter(n for line in names for n in line.others)
    usual = {n for n in filled if 4 * filled[n] > 3 * len(names)}
    numbered = sum(line.number is not None for line in names)
    # An address or a parent below each child leaves most rows without a number.
    is_numbered = 2 * numbered > len(names) or (numbered > 2 and 4 * numbered >= len(names))
    roles = {n for n in usual if mostly(partial(_is_called_pupil, n), names)}
    is_spaced = len(names) > 2 and mostly(lambda line: line.row.after_gap, names[1:])
    has_staff_column = mostly(_is_called_staff, names)
    for line in lines:
        own = line in counted
        line.odd = {trait for trait in line.traits if 3 * (traits[trait] - own) < len(names) - own}
        if len(names) - own < 2:  # one other name sets no standard for the count of words
            line.odd -= {"one-word", "several-words"}
        has_number, has_cells = line.number is not None, 2 * len(usual & line.others.keys()) > len(usual)
        line.lacks_number = is_numbered and not has_number
        line.lacks_cells = bool(usual) and not line.others
        line.has_gaps = bool(usual - line.others.keys()) or not all(line.parts)
        line.is_listed = has_number if is_numbered else has_cells
        line.after_gap = line.row.after_gap and not is_spaced
        line.is_in_series = bool(series) and own
        line.is_called_staff = _is_called_staff(line) and not has_staff_column
        line.has_other_role = any(not _is_called_pupil(n, line) for n in roles & line.others.keys())


def _series(lines: Sequence[Line]) -> list[Line]:
    """The lines of a list that counts its pupils instead of naming them."""
    named = [line for line in lines if has_letters(line.name) and not line.is_header]
    stems = [re.sub(r"\d+|\b\w$", "", line.name) for line in named]
    stem = max(set(stems), key=Counter(stems).__getitem__, default="")
    series = [line for line, own in zip(named, stems) if own == stem]
    return series if stem and 2 * len(series) > max(len(named), 2) else []


def _is_called_pupil(column: int, line: Line) -> bool:
    return "pupil" in words_in(line.others.get(column, "")).kinds


def _is_called_staff(line: Line) -> bool:
    roles = map(words_in, [line.remark, *line.others.values()])
    return any(words.is_label and "staff" in words.kinds for words in roles)
