"""Commands that look at games."""

import sys
from collections.abc import Iterator
from typing import Any

import click

import boardpress
from boardpress import commands, options
from boardpress.cli.common import FAILED, GAME, GAMES, Call, command, progress_bar
from boardpress.games.game import Game
from boardpress.messages import Message


@command(commands.List)
def list_(call: Call) -> None:
    """The catalogue. "max mm" is the largest piece with which the board fits one sheet."""
    games = boardpress.list_games(**call.given)
    columns = (
        "{id:22} {title:29} {players:>7} {age:>4} {minutes:>7} {pieces:>6} {largest_piece_mm:>6} {pencil:>6}"
    )
    head = {name: name for name in ("id", "title", "players", "age", "minutes", "pieces", "pencil")}
    rows = [head | {"largest_piece_mm": "max mm"}]
    rows += [game | {"pencil": "yes" if game["pencil"] else "-"} for game in games]
    call.show(games, "\n".join(columns.format(**row) for row in rows))


@command(commands.Moves, GAME)
def moves(call: Call, game: str) -> None:
    """The legal moves, one to a line."""
    names = boardpress.legal_moves(game, **call.given)
    call.show(names, "\n".join(names))


@command(commands.Perft, GAME, click.Argument(["depth"]))
def perft(call: Call, game: str, depth: Any) -> None:
    """Count the sequences of DEPTH moves."""
    count = boardpress.perft(game, depth, **call.given)
    call.show(count, str(count))


@command(commands.Verify, GAMES, options.EVERYTHING)
def verify(call: Call, games: tuple[str, ...]) -> None:
    """Check start positions, examples and pages, and play seeded random games to the end."""
    loaded = call.load_games(games)
    call.given.setdefault("jobs", None)
    with progress_bar("verify") as progress:
        reports = boardpress.verify_games(loaded, progress=progress, **call.given)
    lines = [line for found in zip(loaded, reports) for line in _lines(*found, call.lang)]
    if any(report["ok"] and report["playouts"] for report in reports):
        lines.append(Message("analysis.playouts.see").text(call.lang))
    call.show(reports, "\n".join(lines))
    if not all(report["ok"] for report in reports):
        sys.exit(FAILED)


def _lines(game: Game, report: dict[str, Any], lang: str) -> Iterator[str]:
    from boardpress.api.checking import playout_summary

    yield Message("verified" if report["ok"] else "failed", game=report["game"]).text(lang)
    yield from (f"  {line}" for line in playout_summary(game, report, lang))
    for kind in ("problem", "warning"):
        yield from (f"  {Message(kind, text=text).text(lang)}" for text in report[f"{kind}s"])
