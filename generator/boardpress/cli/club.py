"""The command `club`."""

import boardpress
from boardpress import commands
from boardpress.cli.frame import GAMES, Call, command, progress_bar


@command(commands.CLUB, GAMES, writes=True)
def club(call: Call, games: tuple[str, ...]) -> None:
    """A term from easy to hard, with homework and progress cards."""
    output = call.output("club", call.page_lang)
    with progress_bar("club") as progress:
        made = boardpress.make_club(games, output, progress=progress, **call.given)
    call.report(made)
