"""Class lists in xlsx: what the sheet that was open shows."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import iterparse

from boardpress.errors import InputError
from boardpress.messages import excerpt
from boardpress.names.rows import MOST_COLUMNS, UNCOMPUTED, Table, filled, refusal

MOST_UNPACKED = 5_000_000  # bytes: a register of 1,000 pupils in 50 columns has about half of that
MOST_PARTS = 300
LAST_ROW = 1_048_576  # Excel's own
STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml"  # in this kind of xlsx, openpyxl finds no sheet
SHEET = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


@dataclass
class _Unseen:
    """What openpyxl's quick reader does not tell. Rows and columns count from 1."""

    rows: set[int] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)
    formulas: set[str] = field(default_factory=set)  # the cells whose result was not saved, as "B4"


def workbook_table(data: bytes) -> Table:
    try:
        _check(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            return _open_sheet(data)
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise
        raise refusal("damaged") from None


def _check(data: bytes) -> None:
    """Refuses other formats and large files. zipfile never unpacks more than a part declares."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") and part.filename.endswith(".xml") for part in parts):
            raise refusal("other-format")
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise refusal("large-workbook")
        if any(STRICT in archive.read(part) for part in parts if part.filename == "xl/workbook.xml"):
            raise refusal("strict")


def _open_sheet(data: bytes) -> Table:
    """Reads the sheet that was open. If that is empty, it reads the only other one that is not."""
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if book.active in visible and (table := _table(book.active, len(visible) > 1)).rows:
        return table
    others = (table for sheet in visible if (table := _table(sheet, True)).rows)
    table = next(others, Table([]))
    if next(others, None):
        raise refusal("empty-sheet", sheet=excerpt(getattr(book.active, "title", "")))
    return table


def _table(sheet: Any, is_one_of_several: bool) -> Table:
    unseen = _unseen(sheet)
    records = list(_records(sheet, unseen))
    hidden = tuple(number for number, cells in records if number in unseen.rows and any(cells))
    rows = filled(record for record in records if record[0] not in unseen.rows)
    return Table(rows, hidden, excerpt(sheet.title) if is_one_of_several else "")


def _unseen(sheet: Any) -> _Unseen:
    """Finds hidden rows and columns, and formulas without results, in the sheet's XML.

    openpyxl's full reader knows these too, but it loads every sheet, and every cell of a merged range.
    """
    unseen, number = _Unseen(), 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            is_hidden = element.get("hidden") in ("1", "true")
            if element.tag == f"{SHEET}row":
                number = int(element.get("r", number + 1))
                unseen.rows.update([number] * is_hidden)
                element.clear()
            elif element.tag == f"{SHEET}col" and is_hidden:
                unseen.columns.update(
                    range(int(element.attrib["min"]), min(int(element.attrib["max"]), MOST_COLUMNS) + 1)
                )
            elif element.tag == f"{SHEET}c" and element.find(f"{SHEET}f") is not None:
                has_result = element.findtext(f"{SHEET}v") or element.get("t") == "str"
                unseen.formulas.update([] if has_result else [element.get("r", "")])
            if number > LAST_ROW:
                raise refusal("large-workbook")
    return unseen


def _records(sheet: Any, unseen: _Unseen) -> Iterator[tuple[int, list[str]]]:
    """The rows with their numbers. Of several empty rows in succession, only the first is given."""
    from openpyxl.utils.cell import coordinate_to_tuple
    from openpyxl.utils.escape import unescape

    formulas = set(map(coordinate_to_tuple, filter(None, unseen.formulas)))
    with_formulas, was_empty = {number for number, _ in formulas}, False

    def text(value: object, row: int, column: int) -> str:
        if column in unseen.columns:
            return ""
        if (row, column) in formulas:
            return UNCOMPUTED
        return "" if value is None else unescape(str(value))

    sheet.reset_dimensions()  # some programs state them wrongly
    for number, values in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 1):
        is_empty = values.count(None) == len(values) and number not in with_formulas
        if not (is_empty and was_empty):
            cells = [text(value, number, column) for column, value in enumerate(values, 1)]
            while cells and not cells[-1]:
                cells.pop()
            yield number, cells
        was_empty = is_empty and number not in unseen.rows
