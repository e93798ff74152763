"""What a single cell of a class list looks like."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from boardpress.names.rows import MARK
from boardpress.names.words import ADULT, is_given_name, is_particle, words_in

T = TypeVar("T")

CLASS = r"\d{1,2}[ ]?[./-]?[ ]?[^\W\d_](?![^\W_])\.?"  # 3.b, 3b, 03 B
AND = "(?:és|und|and)"
_DATE = r"\d{1,4}[./-][ ]?\d{1,2}[./-][ ]?\d{1,4}\.?"
# "3. b" begins a class, but "3. B. Nagy" is the third pupil.
_NUMBER = re.compile(
    r"(?!\d+[. ]*[a-z]\b(?!['’])|\d+\.?[A-Z](?: |$))[(#]?(1?\d{1,3})(?:\.?\)|\.,|[.:]| [-–]| |$) ?(?=\D|$)"
)
_BULLET = re.compile(r"[-–•*·▪●○◦☐☑□✓✔] ?|\d\d?\.\d\d?\.(?:\d{4})? ")  # or a birthday
_END = f",; _*…{MARK}"  # these are also a line to write on, and the star of a footnote
_REMARKS = re.compile(
    rf"""
    [ ]?[(\[](?P<bracketed>[^()\[\]]*)[)\]](?:[ ]?[(\[\d+].*)?$
    | (?:[,;:]|[ ][-–—/])[ ](?P<appended>.+)$
    | [ ](?P<fact>(?:{CLASS}|{_DATE}|\S+@\S+|\+?\d[\d /-]{{6,}}|[._…]{{3,}})(?:[ ].*)?)$
    | [ ](?P<tail>[^\W\dA-Z].*|[A-Z]{{3,}})$
    """,
    re.VERBOSE,
)


class ParsedCell(NamedTuple):
    """A cell such as "7. Kovács Anna (3.b)", taken apart."""

    number: int | None  # 0 for a bullet
    name: str
    remark: str  # all that follows the name, as typed


def parse_cell(cell: str) -> ParsedCell:
    number = None
    if found := _BULLET.match(cell) or _NUMBER.match(cell):
        number, cell = int(found[1]) if found.lastindex else 0, cell[found.end() :]
    cell = cell.rstrip(_END)
    if cell.endswith("..."):
        cell = cell.rstrip(f".{_END}")
    for start in (found.start() for found in re.finditer(r"[ (\[,;:]", cell[:200])):
        if (found := _REMARKS.match(cell, start)) and _is_remark(found, cell[:start]):
            return ParsedCell(number, cell[:start], cell[start:])
    return ParsedCell(number, cell, "")


def _is_remark(found: re.Match[str], name: str) -> bool:
    """Whether the text after a name is a remark.

    A nickname is not, nor the given name after a comma, nor the value after a label such as "Teacher:".
    """
    words, text = words_in(name), found[str(found.lastgroup)]
    is_name = looks_like_name(name) or words.has_given_name
    if (
        not is_name
        or words.is_label
        or words.telling & {*ADULT, "title", "group"}
        or re.fullmatch(r"\d{1,2}", text)
    ):
        return False
    if found["tail"]:
        return names_somebody(name) and is_whole_name(name) and _is_aside(text)
    if found[0].startswith(":"):
        return names_somebody(name)
    if (found["bracketed"] is not None and not text.istitle()) or (found["bracketed"] and " " in text):
        return True
    return not looks_like_name(text) or bool(words_in(text).telling or words_in(text).is_label)


def _is_aside(tail: str) -> bool:
    """Whether words after a name are a remark, as "is ill" is. "von Bülow" and "school" are not."""
    words = words_in(tail)
    if tail.isupper():  # such as "SEN"
        return "detail" in words.telling
    is_of_name = words.has_given_name or is_particle(tail.split()[0]) or not tail[0].islower()
    return not is_of_name and not words.kinds & {"parent", "title", "class", "group", "total"}


def is_greeting(text: str) -> bool:
    """Whether it opens a letter, as "Dear Anna," does. Without its last sign it could be a name."""
    return text.endswith((",", "!")) and "greeting" in words_in(text.split()[0]).kinds


def has_letters(cell: str) -> bool:
    """Whether the cell has letters, and is not just a class such as 3.b."""
    return any(map(str.isalpha, cell)) and not re.fullmatch(CLASS, cell)


def has_lower_word(cell: str) -> bool:
    return any(word[0].islower() and not is_particle(word) for word in cell.split())


def has_figures(cell: str) -> bool:
    """Whether a word begins with a digit. A small number at the end, as namesakes have, does not count."""
    return bool(re.search(r"(?:^|[ (])\d", re.sub(r" \(?\d{1,2}\)?$", "", cell)))


def has_year(cell: str) -> bool:
    return bool(re.search(r"\b(19|20)\d\d\b", cell))


def looks_like_name(cell: str) -> bool:
    """Whether the cell has capitalised words, and nothing else."""
    has_word = re.search(r"[^\W\d_]{2}", cell) and not re.search(r"[\d:@#=]", cell)
    return bool(has_word) and not has_lower_word(cell) and not cell.islower()


def word_count(cell: str) -> int:
    """Counts the words without the particles, so that "von Bülow" is one word."""
    return sum(
        any(map(str.isalpha, word)) and not (word.islower() and is_particle(word)) for word in cell.split()
    )


def is_whole_name(cell: str) -> bool:
    """Whether it looks like a family name with a given name. One word or two given names do not."""
    return looks_like_name(cell) and word_count(cell) > 1 and not all(map(is_given_name, cell.split()))


def names_somebody(cell: str) -> bool:
    """Whether it has a common given name, and no word that speaks of a school or an adult."""
    words = words_in(cell)
    return words.has_given_name and not words.telling and not (":" in cell and words.kinds & ADULT)


def mostly(test: Callable[[T], object], values: Sequence[T]) -> bool:
    """Whether more than half of the values pass."""
    return 2 * sum(bool(test(value)) for value in values) > len(values)


def holds_two_names(cell: str) -> bool:
    """Whether it names two people, as "Kovács Anna, Szőke Bence" does, but not "Kovács, Anna"."""
    parts = [parse_cell(part).name for part in re.split(f" ?[,;/&+] ?| (?:[-–]|{AND}) ", cell, maxsplit=2)]
    if any(words_in(part).telling for part in parts):
        return False
    return len(parts) > 1 and (all(map(is_whole_name, parts[:2])) or all(map(is_given_name, parts[:2])))


def halves(cell: str) -> list[str]:
    """The two parts of "Family, Given", or nothing."""
    parts = cell.split(", ")
    return parts if len(parts) == 2 and all(map(looks_like_name, parts)) else []


def is_turned(cells: Sequence[str]) -> bool:
    """Whether most cells are "Family, Given", and not two people, or a name and a town."""
    pairs = [pair for cell in cells if (pair := halves(cell))]
    if 2 * len(pairs) <= len(cells) - (len(cells) > 2):
        return False
    families, givens = zip(*pairs)
    are_people = (
        mostly(is_whole_name, families) or mostly(is_given_name, families) or mostly(is_whole_name, givens)
    )
    vary = len(set(givens)) > min(3, len(givens) / 3) or any(map(names_somebody, givens))
    return vary and not are_people
