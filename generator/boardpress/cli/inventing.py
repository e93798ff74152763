"""The command for a class that invents games."""

import boardpress
from boardpress import commands
from boardpress.cli.common import Call, command


@command(commands.Invent, writes=True)
def invent(call: Call) -> None:
    """A project for groups: a board to draw on, rules to tick, a form for testing, and the plan."""
    output = call.output("invent", call.page_lang)
    call.report(boardpress.make_invention(output, **call.given))
