"""The command that writes files for a laser cutter."""

import click

from boardpress import commands
from boardpress.cli.common import Call, command


@command(commands.Laser, click.Argument(["name"], metavar="GAME|SHAPE"), writes=True)
def laser(call: Call, name: str) -> None:
    """A game's board or a blank one for a laser cutter, as SVG or DXF.

    `boardpress laser kerf-test` makes a small piece for measuring the kerf.
    """
    from boardpress.api.laser import make_laser, subject

    what = subject(name, call.given.get("blank", False), call.page_lang)
    output = call.output(what if isinstance(what, str) else what.id, "laser", extension=".svg")
    job = make_laser(what, output, **call.given)
    call.report(job, job.summary())
