"""Commands that write packs, puzzles and game files."""

import click

import boardpress
from boardpress import commands, options
from boardpress.cli.common import GAME, GAMES, Call, command, progress_bar
from boardpress.games.loader import load


@command(commands.Pack, GAMES, writes=True)
def pack(call: Call, games: tuple[str, ...]) -> None:
    """One PDF of many games: a class pack with --pupils, and else a collection.

    A game can have a piece of its own: reversi:counter, or lahti:30.
    """
    kind = "class-pack" if "pupils" in call.given else "booklet" if "booklet" in call.given else "collection"
    output = call.output(kind, call.page_lang)
    with progress_bar("pack") as progress:
        made = boardpress.make_pack(games, output, progress=progress, **call.given)
    call.report(made)


@command(commands.Shelf, GAMES, writes=True)
def shelf(call: Call, games: tuple[str, ...]) -> None:
    """A box for each game, for free work: labels, contents, board, rules and puzzle cards that fold."""
    output = call.output("shelf", call.page_lang)
    with progress_bar("shelf") as progress:
        made = boardpress.make_shelf(games, output, progress=progress, **call.given)
    call.report(made)


@command(commands.Puzzles, GAME, writes=True)
def puzzles(call: Call, name: str) -> None:
    """A worksheet of puzzles, and their answers."""
    game = load(name, call.page_lang)
    output = call.output(game.id, "puzzles", call.given.get("seed"), call.page_lang)
    with progress_bar("search") as progress:
        made = boardpress.make_puzzles(game, output, progress=progress, **call.given)
    call.report(made)


@command(commands.New, click.Argument(["file"]), options.BASE)
def new(call: Call, file: str) -> None:
    """A commented game file to edit. It never overwrites."""
    path = boardpress.new_game_file(file, **call.given)
    call.show({"files": [str(path)], "pages": 0}, str(path))
