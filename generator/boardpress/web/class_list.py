"""The names box. An uploaded list is put into it, so that the teacher can see and correct what was read."""

import csv
import io
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from flask import g, request

from boardpress import options
from boardpress.errors import InputError
from boardpress.messages import Message, excerpt
from boardpress.names.choices import WhichColumn
from boardpress.names.classes import ClassList
from boardpress.names.reading import table_of
from boardpress.names.roster import Roster, roster_of
from boardpress.names.rows import MARK, RowQuestion, Table
from boardpress.web.forms import AWAY, NAME_FIELDS

UPLOAD, KEEP, DROP = "names_file", "keep_row", "drop_row"
FIELDS = (UPLOAD, KEEP, DROP, AWAY)


class AnswerButton(NamedTuple):
    """A button under the box that answers a question about the list."""

    field: str
    value: str
    caption: Message
    sample: str = ""


@dataclass
class NamesBox:
    text: str
    is_rewritten: bool = False  # `text` is to replace what the box held
    given: ClassList | None = None  # what a job is to read
    column: str = ""
    names: tuple[str, ...] = ()
    roster: Roster | None = None  # from which the box was rewritten
    error: InputError | None = None
    answers: list[AnswerButton] = field(default_factory=list)
    away: list[str] = field(default_factory=list)

    def arguments(self, is_for_today: bool, takes_absent: bool) -> dict[str, object]:
        """The keywords that pass the class to a job's function.

        A function that takes `absent` gets the whole class and the absent names. Any other gets only the
        children who are present.
        """
        if self.error:
            raise self.error
        absent = [name for name in self.names if is_for_today and name in self.away]
        if absent and len(absent) == len(self.names):
            raise InputError(Message("web.names.all-away"))
        if absent and not takes_absent:
            return {"names": [name for name in self.names if name not in absent]}
        given = {"names": self.given, "column": self.column, "absent": absent}
        return {name: value for name, value in given.items() if value}


def names_box() -> NamesBox:
    """Read the box once for each request. The names are not kept beyond that request."""
    if "names_box" not in g:
        g.names_box = box = NamesBox(request.form.get(options.NAMES.field, ""))
        box.away = request.form.get(AWAY, "").splitlines()
        try:
            _fill(box)
        except InputError as error:
            box.error = error
    found: NamesBox = g.names_box
    return found


def _fill(box: NamesBox) -> None:
    if any(text for name in NAME_FIELDS for text in request.args.getlist(name)):
        raise InputError(Message("web.job.names-in-address"))
    box.column = request.values.get(options.COLUMN.field, "").strip()
    if upload := request.files.get(UPLOAD):
        if box.text.strip():
            raise InputError(Message("web.job.two-lists"))
        _fill_from_file(box, upload.read(), upload.filename or "")
    elif box.text.strip():
        _apply_answer(box)
        _read_text(box)


def _fill_from_file(box: NamesBox, content: bytes, name: str) -> None:
    try:
        table = table_of(content, _lang())
    except InputError as error:
        raise InputError(Message("for-key", name=excerpt(name), cause=error.message)) from None
    box.given, box.is_rewritten = ClassList(content), True
    try:
        _show_names(box, roster_of(table, box.column, _lang()))
    except InputError:  # the whole table goes into the box, where the question can be answered
        box.text = _as_text(table)
        _read_text(box)


def _apply_answer(box: NamesBox) -> None:
    """Keep or drop the row that was asked about. The button's value is that row and the column."""
    for name in (KEEP, DROP):
        number, _, column = request.form.get(name, "").partition(" ")
        if number:
            rows = table_of(box.text, _lang()).rows
            if name == KEEP:
                rows = [row.marked() if str(row.number) == number else row for row in rows]
            else:
                rows = [row for row in rows if str(row.number) != number]
            box.text, box.column, box.is_rewritten = _as_text(Table(rows)), column, True


def _read_text(box: NamesBox) -> None:
    box.given, table = ClassList(box.text), table_of(box.text, _lang())
    try:
        roster = roster_of(table, box.column, _lang())
    except WhichColumn as question:
        box.answers = [
            AnswerButton(
                options.COLUMN.field, choice.column, choice.caption, excerpt(", ".join(choice.sample))
            )
            for choice in question.choices
        ]
        raise InputError(Message("web.names.which-column")) from None
    except RowQuestion as question:
        raise _about_row(box, question, table) from None
    box.names = roster.names
    if box.is_rewritten or box.column:
        _show_names(box, roster)


def _about_row(box: NamesBox, question: RowQuestion, table: Table) -> InputError:
    """The box does not number its rows, so the question quotes the one that it means."""
    text = excerpt(next(row.text for row in table.rows if row.number == question.row))
    value = f"{question.row} {box.column}"
    if question.key == "unsure":
        box.answers = [
            AnswerButton(KEEP, value, Message("web.names.keep")),
            AnswerButton(DROP, value, Message("web.names.drop")),
        ]
    elif question.key in ("two-lists", "only-adults"):
        box.answers = [AnswerButton(KEEP, value, Message("web.names.keep-all"))]
    else:
        return InputError(Message("web.names.quoted", cause=question.message, text=text))
    return InputError(Message(f"web.names.{question.key}", text=text))


def _show_names(box: NamesBox, roster: Roster) -> None:
    """Put one name on each line of the box.

    Every job reads the box again. If that would give other names or a question, each name gets the mark that
    says it is a pupil.
    """
    box.roster, box.names, box.is_rewritten = roster, roster.names, True
    box.text = "\n".join(roster.names)
    with suppress(InputError):
        if roster_of(table_of(box.text, _lang()), "", _lang()).names == roster.names:
            return
    box.text = "\n".join(f"{name} {MARK}" for name in roster.names)


def _as_text(table: Table) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for row in table.rows:
        writer.writerows([()] * row.after_gap + [row.cells])
    return text.getvalue()


def _lang() -> str:
    """The language of the printed pages. If it is invalid, its own field reports that."""
    with suppress(InputError):
        return str(options.LANGS(request.values.get("lang") or g.ui)[0])
    return str(g.ui)
