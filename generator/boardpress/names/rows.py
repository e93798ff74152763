"""The rows of a class list, whatever it was saved as."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from boardpress.errors import InputError
from boardpress.messages import Message, some_of

MOST_NAMES = 1000
MOST_ROWS = 2 * MOST_NAMES  # that are not empty: titles and totals count too
MOST_COLUMNS = 100
MARK = "+"  # at the end of a row, it is the user's word that this is a pupil
DITTO = frozenset(('"', '-"-', "„", "”", "-„-", "-”-", "-||-", "〃"))  # the same as in the row above
UNCOMPUTED = "=?"  # stands for a formula whose result the file does not hold


class Row(NamedTuple):
    number: int  # as an editor or a spreadsheet shows it
    cells: tuple[str, ...]
    after_gap: bool = False  # an empty row stands above it

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def texts(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.texts)

    @property
    def has_words(self) -> bool:
        return any(map(str.isalpha, self.text))

    @property
    def is_marked(self) -> bool:
        return self.text.endswith(MARK)

    def marked(self) -> "Row":
        last = max(n for n, cell in enumerate(self.cells) if cell)
        return self._replace(cells=(*self.cells[:last], f"{self.cells[last]} {MARK}"))


class Table(NamedTuple):
    rows: list[Row]
    hidden: tuple[int, ...] = ()  # the numbers of rows that a filter hides
    sheet: str = ""  # its name, if the workbook has others
    notices: tuple[Message, ...] = ()
    is_plain: bool = False  # text with no columns


class RowQuestion(InputError):
    """A refusal that is about one row."""

    def __init__(self, key: str, row: int, **facts: object) -> None:
        super().__init__(Message(f"names.{key}", row=row, **facts), "names")
        self.key, self.row = key, row


def refusal(key: str, **facts: object) -> InputError:
    return InputError(Message(f"names.{key}", **facts), "names")


def row_facts(numbers: Collection[int]) -> dict[str, object]:
    """The facts for a notice about several rows: how many they are, and their numbers."""
    return {"n": len(numbers), "rows": some_of(list(map(str, numbers)))}


def letter(column: int) -> str:
    """A column's name in a spreadsheet."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def tidy(text: str) -> str:
    """The text without the spare spaces and invisible marks that copying leaves."""
    if "-\n" in text:  # a word that is broken to fit its cell
        text = re.sub(r"(?<=[^\W\d])-\n(?=[a-z])", "", text)
    text = " ".join(text.split())
    if not text.isprintable():
        text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf").strip()
    return unicodedata.normalize("NFC", text)


def filled(records: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """The rows that are not empty."""
    rows: list[Row] = []
    after_gap = False
    for number, cells in records:
        is_filled = any(cells) and any(tidied := tuple(map(tidy, cells[:MOST_COLUMNS])))
        if is_filled:
            if rows and not DITTO.isdisjoint(tidied):
                tidied = tuple(rows[-1].cell(n) if cell in DITTO else cell for n, cell in enumerate(tidied))
            rows.append(Row(number, tidied, after_gap))
        if len(rows) > MOST_ROWS:
            raise refusal("too-many", most=MOST_NAMES)
        after_gap = not is_filled
    return rows
