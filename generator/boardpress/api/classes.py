"""The command `names`."""

from boardpress import commands
from boardpress.names.classes import roster_from
from boardpress.names.roster import Roster
from boardpress.output.printout import Result


class NamesRead(Result):
    """The pupils of a class list. `left_out` maps the number of each other row to its text."""

    def __init__(self, roster: Roster) -> None:
        self.names, self.left_out = list(roster.names), roster.left_out
        super().__init__({"names": self.names, "left_out": list(self.left_out)}, roster.notices)


@commands.command(commands.ReadNames)
def read_names(request: commands.ReadNames) -> NamesRead:
    """Read a class list as a lesson, a club or a tournament would."""
    return NamesRead(roster_from(request.names, request.column, request.lang))
