"""Printable boards and rule sheets for abstract games. docs/authors/python.md describes this interface.

The names below are public. The modules beneath this one are not, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from boardpress.api.analysing import analyse_games
    from boardpress.api.authoring import new_game_file
    from boardpress.api.checking import legal_moves, list_games, perft, verify_games
    from boardpress.api.classes import read_names
    from boardpress.api.laser import LaserJob, make_laser
    from boardpress.api.playing import best_move
    from boardpress.documents.club import make_club
    from boardpress.documents.invent import make_invention
    from boardpress.documents.investigation import make_investigation
    from boardpress.documents.lesson import make_lesson
    from boardpress.documents.pack import make_pack
    from boardpress.documents.puzzles import make_puzzles
    from boardpress.documents.sheet import make_board, make_gauge, make_sheet
    from boardpress.documents.shelf import make_shelf
    from boardpress.documents.tournament import make_tournament
    from boardpress.errors import BoardpressError, InputError, VerificationError
    from boardpress.games.game import Game
    from boardpress.games.loader import load
    from boardpress.output.printout import Printout
    from boardpress.web.gallery import make_gallery
    from boardpress.web.server import serve

__all__ = [
    "BoardpressError",
    "Game",
    "InputError",
    "LaserJob",
    "Printout",
    "VerificationError",
    "analyse_games",
    "best_move",
    "legal_moves",
    "list_games",
    "load",
    "make_board",
    "make_club",
    "make_gallery",
    "make_gauge",
    "make_invention",
    "make_investigation",
    "make_laser",
    "make_lesson",
    "make_pack",
    "make_puzzles",
    "make_sheet",
    "make_shelf",
    "make_tournament",
    "new_game_file",
    "perft",
    "read_names",
    "serve",
    "verify_games",
]

# A name is imported when it is first used, so that one command does not pay for all the others.
_HOMES = {
    "api.analysing": "analyse_games",
    "api.authoring": "new_game_file",
    "api.checking": "legal_moves list_games perft verify_games",
    "api.classes": "read_names",
    "api.laser": "LaserJob make_laser",
    "api.playing": "best_move",
    "documents.club": "make_club",
    "documents.investigation": "make_investigation",
    "documents.invent": "make_invention",
    "documents.lesson": "make_lesson",
    "documents.pack": "make_pack",
    "documents.puzzles": "make_puzzles",
    "documents.sheet": "make_board make_gauge make_sheet",
    "documents.shelf": "make_shelf",
    "documents.tournament": "make_tournament",
    "errors": "BoardpressError InputError VerificationError",
    "games.loader": "Game load",
    "output.printout": "Printout",
    "web.gallery": "make_gallery",
    "web.server": "serve",
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names.split():
            globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
            return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
