"""Commands that write pages."""

import click

from boardpress import commands, options
from boardpress.api.printing import make_board, make_gauge, make_sheet
from boardpress.cli.frame import GAME, Call, command
from boardpress.games.loader import load
from boardpress.geometry.shapes import BLANKS


@command(commands.SHEET, GAME, writes=True)
def sheet(call: Call, name: str) -> None:
    """A game's board and its rule sheet, as PDF or SVG."""
    game = load(name, call.page_lang)
    output = call.output(game.id, "poster" if "poster" in call.given else "", call.page_lang)
    call.report(make_sheet(game, output, **call.given))


@command(commands.BOARD, click.Argument(["shape"]), writes=True)
def board(call: Call, shape: str) -> None:
    """A blank board."""
    size = options.SIZE.optional(call.given.get("size"))
    call.report(make_board(shape, call.output("board", shape, size and "{}x{}".format(*size)), **call.given))


board.epilog = f"SHAPE is one of: {', '.join(BLANKS)}."


@command(commands.GAUGE, writes=True)
def gauge(call: Call) -> None:
    """Circles on which to lay a piece and read its size."""
    call.report(make_gauge(call.output("gauge"), **call.given))
