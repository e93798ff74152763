"""Class lists in text and CSV."""

import csv
import io
import re
from collections.abc import Sequence
from contextlib import suppress

from boardpress.decoding import decoded
from boardpress.messages import Message, entry
from boardpress.names.cells import AND, is_turned, is_whole_name, looks_like_name, mostly, parse_cell
from boardpress.names.headers import header_rows
from boardpress.names.rows import MOST_NAMES, Row, RowQuestion, Table, filled, refusal

NO_DELIMITER = "\x1f"
# People also draw columns with spaces, dashes or slashes. Each pair is how to know them, and what parts them.
DRAWN_COLUMNS = ((r"\S {3,}\S", r"(?<=\S) {2,}"), (r"[^\d\s.] [-–—/] \S", r" [-–—/] "))


def file_table(data: bytes, lang: str) -> Table:
    if b"\0" in data[:1024] and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise refusal("other-format")
    found = decoded(data, lang)
    # What DOS saved as "á" is a no-break space in Windows, which nobody puts into the middle of a word.
    if not found or (found.in_code_page and re.search(r"\w\xa0(?!v[ao]n |de[rn]? )[a-z]", found.text)):
        raise refusal("encoding")
    table = text_table(found.text)
    return table._replace(notices=_foreign_letters(table.rows, lang)) if found.in_code_page else table


def _foreign_letters(rows: Sequence[Row], lang: str) -> tuple[Message, ...]:
    """Warns of a letter that the language lacks.

    A Hungarian file read for German pages has õ for ő, and no byte can tell that this is wrong.
    """
    foreign = re.compile(rf"[^\W\da-z_{entry(lang, 'name_words.letters')}]", re.IGNORECASE)
    found = ((row.number, sign[0]) for row in rows if (sign := foreign.search("".join(row.cells))))
    return next(((Message("names.foreign-letter", row=row, letter=sign),) for row, sign in found), ())


def text_table(text: str) -> Table:
    if "\0" in text or re.match(r"\s*(<(\?xml|!doctype|html|table|meta)|\{\\rtf|%PDF)", text, re.IGNORECASE):
        raise refusal("other-format")
    text = re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", text.rstrip("\x1a"))
    text = re.sub(r'\A\ufeff?"?sep=.?"?\n', "\n", text)  # a hint for Excel
    rows = _rows(_with_tabs(text))
    return Table(rows, is_plain=all(len(row.cells) == 1 for row in rows))


def _with_tabs(text: str) -> str:
    """Turns columns that were drawn with spaces, dashes or several tabs into columns with one tab."""
    lines = [line for line in text.split("\n") if line.strip()]
    if _is_padded(lines):
        return re.sub("\t+", "\t", text)
    if not mostly(re.compile("[\t;|]").search, lines):
        for sign, gap in DRAWN_COLUMNS:
            if mostly(re.compile(sign).search, lines):
                return re.sub(gap, "\t", text)
    return text


def _is_padded(lines: Sequence[str]) -> bool:
    """Whether tabs pad the rows, as in a word processor, where a short name takes more than a long one."""
    gaps = [found for line in lines if (found := re.findall("\t+", line.rstrip()))]
    return len(set(map(len, gaps))) == 1 and len({line.count("\t") for line in lines} - {0}) > 1


def _rows(text: str) -> list[Row]:
    """Splits the text at its most likely delimiter, or not at all."""
    whole = _split(text, NO_DELIMITER)
    tables = {mark: _split(text, mark) for mark in "\t;,|" if mark in text}
    evidence = {mark: _evidence(rows, mark) for mark, rows in tables.items()}
    mark = max(evidence, key=evidence.__getitem__, default="")
    if not mark:
        return whole
    rows, (is_headed, _, parted) = tables[mark], evidence[mark]
    is_quoted = any("," in cell for row in rows for cell in row.cells)
    if (
        mark == ","
        and not is_quoted
        and len(whole) > 1
        and is_turned([parse_cell(row.text).name for row in whole])
    ):
        return whole
    if not is_headed and (in_a_line := _names_in_a_line(text, rows, mark)):
        return in_a_line
    if mark == "," and is_headed:
        _check_widths(rows)
    return rows if is_headed or 2 * parted >= len(rows) or mark != "," else whole


def _evidence(rows: Sequence[Row], mark: str) -> tuple[bool, bool, int]:
    """What speaks for a delimiter, the strongest first.

    It splits a header; it splits most rows and, unlike a comma, is in no name; and the number of rows it
    splits.
    """
    parted = [row for row in rows if len(row.cells) > 1]
    is_headed = len(parted) > 1 and any(len(row.cells) > 1 for row in header_rows(rows))
    return is_headed, mark != "," and 2 * len(parted) >= len(rows), len(parted)


def _names_in_a_line(text: str, rows: Sequence[Row], mark: str) -> list[Row]:
    """If all the names stand in the last line, below a title at most, each of them becomes a row."""
    *above, last = rows or [Row(0, ())]
    names = [parse_cell(cell).name for cell in last.texts]
    if len(names) < 2 or any(len(row.texts) > 1 or is_whole_name(row.texts[0]) for row in above):
        return []
    if above and (len(names) < 3 or len(above) > 2 or not all(map(looks_like_name, names))):
        return []
    line = text.strip().rpartition("\n")[2]
    if line.count(mark) >= MOST_NAMES:
        raise refusal("too-many", most=MOST_NAMES)
    *cells, end = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    cells += re.split(f" {AND} ", end, maxsplit=1)
    return above + filled((last.number, [cell]) for cell in cells if cell.strip())


def _check_widths(rows: Sequence[Row]) -> None:
    """Asks about a row that is wider than the header, since a comma inside a name would cut it short."""
    headers = header_rows(rows)
    width = max(len(row.cells) for row in headers)
    for row in rows:
        if any(row.cells[width:]) and row.number > headers[0].number and not row.after_gap:
            raise RowQuestion("wide-row", row.number)


def _split(text: str, mark: str) -> list[Row]:
    """Reads the text as CSV. If a quotation mark never closes, such marks count as ordinary letters."""
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        reader = csv.reader(
            io.StringIO(text), delimiter=mark, quoting=quoting, skipinitialspace=True, strict=True
        )
        with suppress(csv.Error):
            return filled(enumerate(reader, 1))
    raise refusal("too-many", most=MOST_NAMES)  # one line is longer than so many names can be
