"""Commands that write packs, puzzles and game files."""

import click

from boardpress import options
from boardpress.api.authoring import new_game_file
from boardpress.api.packs import make_pack, make_puzzles
from boardpress.cli.frame import GAME, GAMES, PAGE, Call, command, progress_bar
from boardpress.games.loader import load

CLASS = (options.PUPILS, options.TITLE, options.AGE, options.MINUTES, options.STATIONS)
EXTRAS = (options.PUZZLES, options.SEED, options.COUNTERS, options.PIECE)
BINDING = (options.BOOKLET, options.FLIP, options.DUPLEX)


@command(GAMES, options.EVERYTHING, *CLASS, *EXTRAS, *BINDING, options.LANGS, *PAGE, writes=True)
def pack(call: Call, games: tuple[str, ...]) -> None:
    """One PDF of many games: a class pack with --pupils, and else a collection."""
    kind = "class-pack" if "pupils" in call.given else "booklet" if "booklet" in call.given else "collection"
    with progress_bar("pack") as progress:
        made = make_pack(
            games, call.output(kind, call.given.get("lang", "hu")), progress=progress, **call.given
        )
    call.report(made)


@command(GAME, options.COUNT, options.TASK, options.DEPTH, options.SEED, options.LANG, *PAGE, writes=True)
def puzzles(call: Call, name: str) -> None:
    """A worksheet of puzzles, and their answers."""
    game = load(name)
    output = call.output(game.id, "puzzles", call.given.get("seed"), call.given.get("lang", "hu"))
    with progress_bar("search") as progress:
        made = make_puzzles(game, output, progress=progress, **call.given)
    call.report(made)


@command(
    click.Argument(["file"]),
    click.Option(["--base"], required=True, metavar="GAME", help="The game to begin with."),
    options.LANG,
)
def new(call: Call, file: str) -> None:
    """A commented game file to edit. It never overwrites."""
    path = new_game_file(file, **call.given)
    call.show({"files": [str(path)], "pages": 0}, str(path))
