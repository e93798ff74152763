"""The command that asks whether a game is fair."""

import sys
from typing import Any

import click

from boardpress import commands, options
from boardpress.budget import Progress
from boardpress.cli.common import Call, command, progress_bar
from boardpress.messages import Message

INTERRUPTED = 130  # as shells report Ctrl-C
NAMES = click.Argument(["names"], nargs=-1, metavar="[GAME]...")  # the name "games" is taken by --games


@command(commands.Analyse, NAMES, options.EVERYTHING)
def analyse(call: Call, names: tuple[str, ...]) -> None:
    """Is it fair? Proves who wins where it can, and measures computer games."""
    from boardpress.api.analysing import analyse_games

    loaded = call.load_games(names)
    reports: list[dict[str, Any]] = []
    try:
        with progress_bar("analyse") as progress:
            # One at a time, so that Ctrl-C keeps the reports that are finished.
            for done, game in enumerate(loaded):
                reports += analyse_games(game, progress=_share_of(progress, done, len(loaded)), **call.given)
    except KeyboardInterrupt:
        left = tuple(loaded[len(reports) :])
        click.echo(Message("analysis.interrupted", games=left).text(call.lang), err=True)
        sys.exit(INTERRUPTED)
    finally:
        if reports:
            call.show(reports, "\n".join("\n  ".join([f"{r['game']}:", *r["report"]]) for r in reports))


def _share_of(progress: Progress, done: int, games: int) -> Progress:
    """Report one game's steps as its share of all the games' steps."""
    return lambda step, steps: progress(done * steps + step, games * steps)
