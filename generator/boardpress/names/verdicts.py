"""Judging each line of a class list by how it differs from the others, and by where it stands.

A line is left out only where its look and its place agree. One that could still be a child is asked about.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from boardpress.names.cells import has_lower_word, looks_like_name, mostly, names_somebody
from boardpress.names.lines import Line
from boardpress.names.words import ADULT, is_given_name, words_in

SHORT_WORD = 6  # letters: a word that is no longer may well be a name that we do not know
LONG_WORD = 10  # letters: hardly a given name is longer
NOT_A_NAME = frozenset({"lower", "figures"})


class Verdict(Enum):
    NAME = auto()
    OTHER = auto()  # a title, a heading, a total, a remark or an adult
    UNSURE = auto()


NAME, OTHER, UNSURE = Verdict


class PlaceInBlock(NamedTuple):
    """Where a line stands in its block, which ends at an empty row or at a line that is no name."""

    at_head: bool  # no plain name stands above it
    at_foot: bool  # none stands below it
    under_header: bool


class ListStyle(NamedTuple):
    """The list's names, and how most of them are written."""

    begins_with_given_name: bool
    has_given_names: bool
    names: frozenset[str]


def verdicts(lines: Sequence[Line]) -> list[Verdict]:
    names = [line.name.split() for line in lines if line.could_be_name]
    first, last = (sum(is_given_name(words[n]) for words in names) for n in (0, -1))
    has_given_names = mostly(lambda words: any(map(is_given_name, words)), names)
    style = ListStyle(first > 2 * last, has_given_names, frozenset(map(" ".join, names)))
    return [_verdict(line, place, style) for line, place in zip(lines, _places(lines))]


def _places(lines: Sequence[Line]) -> Iterator[PlaceInBlock]:
    blocks: list[list[Line]] = [[]]
    for line in lines:
        if line.after_gap or not all(one.could_be_name for one in (line, *blocks[-1][-1:])):
            blocks.append([])
        blocks[-1].append(line)
    for above, block in zip([[], *blocks], blocks):
        plain = [n for n, line in enumerate(block) if not line.odd and not line.words.telling]
        for n in range(len(block)):
            under_header = n == 0 and any(line.is_header for line in above)
            yield PlaceInBlock(not plain or n <= plain[0], not plain or n >= plain[-1], under_header)


def _verdict(line: Line, place: PlaceInBlock, style: ListStyle) -> Verdict:
    if line.is_in_series or line.is_marked:
        return NAME
    if not line.could_be_name:
        return OTHER if line.is_header else _of_label(line, style)
    if line.is_called_staff:  # in a cell of its own, this may be the mother's profession
        return UNSURE if line.is_listed and not (line.remark or line.has_other_role) else OTHER
    if line.has_other_role:
        return UNSURE
    is_inside = line.is_listed or not (place.at_head or place.at_foot)
    if line.is_counted:  # "Pupil 2" is a child, but "Pupils 24" at the foot is not
        return NAME if is_inside else OTHER if line.is_bare else UNSURE
    if line.words.telling:
        return _of_school_words(line, is_inside)
    if line.words.has_given_name:
        return _of_given_name(line, place, is_inside)
    if line.odd & NOT_A_NAME:
        return OTHER if (place.at_head or line.is_bare) and not line.is_listed else UNSURE
    if len(line.name) == 1 and place.at_head and mostly(lambda name: name[1:], [*style.names]):  # an index
        return OTHER
    if _could_frame_table(line, place, style):
        return OTHER if line.after_gap and place.at_foot and "one-word" in line.odd else UNSURE
    return NAME if line.is_listed or line.has_both_halves else _of_unknown_words(line, place, style)


def _could_frame_table(line: Line, place: PlaceInBlock, style: ListStyle) -> bool:
    """Whether it may be an unknown header, or a last row such as "Best", with cells in other columns."""
    has_figures = any(cell[0].isdigit() for cell in line.others.values())
    is_unlike = "one-word" in line.odd or (line.has_gaps and has_figures and style.has_given_names)
    return (place.at_head or place.at_foot) and bool(line.others) and line.number is None and is_unlike


def _of_label(line: Line, style: ListStyle) -> Verdict:
    """Judges a line whose name cell is empty, has a colon, or has only words such as "Total" and "Girls"."""
    if line.words.is_label and not (line.words.telling or line.odd or line.is_bare or style.has_given_names):
        return UNSURE  # "Kind" among family names
    label, _, value = line.name.partition(":")
    says_who = words_in(label).kinds & {*ADULT, "title", "name"}
    is_new = names_somebody(value) and not style.names.issuperset(value.strip().split(", "))
    return UNSURE if is_new and not says_who else OTHER  # "New: Anna"


def _of_school_words(line: Line, is_inside: bool) -> Verdict:
    """Judges a line with a word such as "school", "total" or "Mrs", which is very rarely a family name."""
    kinds, words = line.words.telling, line.name.split()
    rest = [word for word in words if not words_in(word).telling]
    if not looks_like_name(line.name) or len(rest) != len(words) - 1:
        if is_inside and line.words.has_given_name and not kinds & ADULT:  # "Anna Kis from the other class"
            return UNSURE
        return UNSURE if line.is_listed and line.number and not kinds & {*ADULT, "total", "group"} else OTHER
    if rest and all(map(is_given_name, rest)):
        return UNSURE if kinds & ADULT or line.is_bare else NAME
    if kinds & {*ADULT, "group"} or line.is_bare:
        return OTHER
    longest = SHORT_WORD if "title" in kinds else LONG_WORD
    is_short = len(rest) == 1 and len(line.name) - len(rest[0]) - 1 <= longest
    if (is_inside and is_short) or ((line.is_listed or line.has_both_halves) and "total" not in kinds):
        return NAME
    return UNSURE if is_short or is_inside else OTHER


def _of_given_name(line: Line, place: PlaceInBlock, is_inside: bool) -> Verdict:
    """Judges a line that has a common given name. Such a line is never left out without asking."""
    rest = [word for word in line.name.split() if not is_given_name(word)]
    has_other_lower = "lower" in line.odd and any(map(has_lower_word, rest))
    if "figures" in line.odd or (has_other_lower and (not is_inside or "many-words" in line.odd)):
        return UNSURE
    if "tail" in line.odd and not is_inside:  # a title may begin with a name too
        return UNSURE
    # A whole name above given names may be the teacher's.
    could_be_teacher = "several-words" in line.odd and any(len(word) > 2 for word in rest)
    return UNSURE if could_be_teacher and place.at_head and not is_inside else NAME


def _of_unknown_words(line: Line, place: PlaceInBlock, style: ListStyle) -> Verdict:
    """Judges a line that is written like a name, although nothing says that it is one."""
    if words_in(line.name.split()[0]).kinds & ADULT:  # "Herr Weber", or a child surnamed Herr
        return OTHER if style.begins_with_given_name else UNSURE
    if not re.fullmatch(r"[\w\s.,'’„“”\"!–-]+", line.name):  # no heading has such signs
        return NAME
    if "dated" in line.odd and (place.at_head or place.at_foot):  # "Bad Tölz, 1 May 2026"
        return OTHER if line.is_bare or line.after_gap else UNSURE
    if "one-word" in line.odd:
        is_heading = line.is_bare or (place.at_head and not place.under_header)
        return OTHER if is_heading and (len(line.name) > SHORT_WORD or line.lacks_number) else UNSURE
    if not place.at_head:
        return NAME
    if line.odd and (line.is_bare or "many-words" in line.odd):
        return OTHER
    has_article = "filler" in words_in(line.name.split()[0]).kinds  # "Our Penguins"
    return UNSURE if line.odd or line.is_bare or has_article or _has_long_word(line) else NAME


def _has_long_word(line: Line) -> bool:
    """Whether a word is too long for a name, as in "Anmeldungen" and "Ehemalige Schüler"."""
    longest = max(map(len, re.split("[ -]", line.name)))
    if "pupil" in line.words.kinds:
        return longest > len("Schüler")
    return longest > LONG_WORD and " " not in line.name
