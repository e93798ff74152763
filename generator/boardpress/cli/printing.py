"""Commands that write pages."""

import click

import boardpress
from boardpress import commands, options
from boardpress.cli.common import GAME, Call, command
from boardpress.games.loader import load
from boardpress.geometry.shapes import BLANKS


@command(commands.Sheet, GAME, writes=True)
def sheet(call: Call, name: str) -> None:
    """A game's board and its rule sheet, as PDF or SVG."""
    game = load(name, call.page_lang)
    output = call.output(game.id, "poster" if "poster" in call.given else "", call.page_lang)
    call.report(boardpress.make_sheet(game, output, **call.given))


@command(commands.Board, click.Argument(["shape"]), writes=True)
def board(call: Call, shape: str) -> None:
    """A blank board."""
    size = options.SIZE(call.given.get("size"))
    output = call.output("board", shape, size and "{}x{}".format(*size))
    call.report(boardpress.make_board(shape, output, **call.given))


board.epilog = f"SHAPE is one of: {', '.join(BLANKS)}."


@command(commands.Gauge, writes=True)
def gauge(call: Call) -> None:
    """Circles on which to lay a piece and read its size."""
    call.report(boardpress.make_gauge(call.output("gauge"), **call.given))
