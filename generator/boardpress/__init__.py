"""Printable boards and rule sheets for abstract games. docs/python.md describes this interface.

The names below are public. The modules beneath this one are not, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from boardpress.api.analysing import analyse_games
    from boardpress.api.authoring import new_game_file
    from boardpress.api.checking import legal_moves, list_games, perft, verify_games
    from boardpress.api.classes import read_names
    from boardpress.api.club import make_club
    from boardpress.api.laser import LaserJob, make_laser
    from boardpress.api.lesson import make_lesson
    from boardpress.api.packs import make_pack, make_puzzles
    from boardpress.api.playing import best_move
    from boardpress.api.printing import make_board, make_gauge, make_sheet
    from boardpress.api.printout import Printout
    from boardpress.api.tournament import make_tournament
    from boardpress.errors import BoardpressError, InputError, VerificationError
    from boardpress.games.game import Game
    from boardpress.games.loader import load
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
    "make_laser",
    "make_lesson",
    "make_pack",
    "make_puzzles",
    "make_sheet",
    "make_tournament",
    "new_game_file",
    "perft",
    "read_names",
    "serve",
    "verify_games",
]

# A name is imported when it is first used, so that one command does not pay for all the others.
_HOMES = (
    "errors", "games.loader", "api.printing", "api.checking", "api.authoring", "api.packs", "api.laser",
    "api.classes", "api.lesson", "api.playing", "web.server", "web.gallery", "api.analysing",
    "api.club",
    "api.tournament",
)  # fmt: skip


def __getattr__(name: str) -> Any:
    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"{__name__}.{home}"), name, None):
            globals()[name] = found
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
