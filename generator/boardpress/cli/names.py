"""The command that shows how a class list is read."""

import click

import boardpress
from boardpress import commands
from boardpress.cli.frame import Call, command
from boardpress.messages import Message, excerpt


@command(commands.NAMES, click.Argument(["file"]))
def names(call: Call, file: str) -> None:
    """The pupils in a class list, one to a line, and the rows that are left out."""
    read = boardpress.read_names(file, **call.given)
    rows = [Message("names.row", row=row, text=excerpt(text)) for row, text in read.left_out.items() if text]
    lines = [*read.names, "", *read.notices(call.lang), *(row.text(call.lang) for row in rows)]
    call.show(read.facts, "\n".join(lines))
