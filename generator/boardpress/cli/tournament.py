"""The command that prints a tournament."""

import boardpress
from boardpress import commands
from boardpress.cli.frame import GAME, Call, command, progress_bar
from boardpress.games.loader import load


@command(commands.TOURNAMENT, GAME, writes=True)
def tournament(call: Call, name: str) -> None:
    """A tournament on paper: rounds, cross-tables, result slips, boards and certificates."""
    game = load(name, call.page_lang)
    output = call.output(game.id, "tournament", call.page_lang)
    with progress_bar("tournament") as progress:
        made = boardpress.make_tournament(game, output, progress=progress, **call.given)
    call.report(made)
