"""The commands for a class: a lesson, a club, a tournament, and reading its list."""

from typing import cast

import click

import boardpress
from boardpress import commands
from boardpress.cli.common import GAME, GAMES, Call, command, progress_bar
from boardpress.games.loader import load
from boardpress.messages import Message, excerpt


@command(commands.Lesson, GAMES, writes=True)
def lesson(call: Call, games: tuple[str, ...]) -> None:
    """One lesson, ready to print: a plan, boards, rules and puzzles."""
    output = call.output("lesson", call.given.get("seed"), call.page_lang)
    with progress_bar("lesson") as progress:
        made = boardpress.make_lesson(games, output, progress=progress, **call.given)
    chosen = tuple(cast(list[str], made.facts["games"]))
    call.report(made, Message("lesson.wrote", **made.facts | {"games": chosen}))


@command(commands.Club, GAMES, writes=True)
def club(call: Call, games: tuple[str, ...]) -> None:
    """A term from easy to hard, with homework and progress cards."""
    output = call.output("club", call.page_lang)
    with progress_bar("club") as progress:
        made = boardpress.make_club(games, output, progress=progress, **call.given)
    call.report(made)


@command(commands.Tournament, GAME, writes=True)
def tournament(call: Call, name: str) -> None:
    """A tournament on paper: rounds, cross-tables, result slips, boards and certificates."""
    game = load(name, call.page_lang)
    output = call.output(game.id, "tournament", call.page_lang)
    with progress_bar("tournament") as progress:
        made = boardpress.make_tournament(game, output, progress=progress, **call.given)
    call.report(made, Message("tournament.wrote", **made.facts))


@command(commands.Investigate, GAME, writes=True)
def investigate(call: Call, name: str) -> None:
    """A lesson in which pairs find out how a game is won, or teach a paper machine to play it."""
    game = load(name, call.page_lang)
    output = call.output(game.id, "machine" if "machine" in call.given else "investigation", call.page_lang)
    with progress_bar("investigate") as progress:
        made = boardpress.make_investigation(game, output, progress=progress, **call.given)
    call.report(made)


@command(commands.ReadNames, click.Argument(["file"]))
def names(call: Call, file: str) -> None:
    """The pupils in a class list, one to a line, and the rows that are left out."""
    read = boardpress.read_names(file, **call.given)
    rows = [Message("names.row", row=row, text=excerpt(text)) for row, text in read.left_out.items() if text]
    lines = [*read.names, "", *read.notices(call.lang), *(row.text(call.lang) for row in rows)]
    call.show(read.facts, "\n".join(lines))
