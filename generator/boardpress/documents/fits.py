"""Which pieces a catalogue game takes on one sheet.

Only laying out the page tells, and that is too slow for a list. So `make docs` keeps the answers in a file.
"""

import json
import math
from functools import cache, lru_cache
from typing import Any

from boardpress.documents.game_pages import GamePages
from boardpress.games.game import Game
from boardpress.games.loader import CATALOGUE, catalogue, from_catalogue
from boardpress.geometry.pitch import largest_piece
from boardpress.layout.theme import Theme
from boardpress.options import LARGEST_PIECE, PAPERS, SMALLEST_PIECE
from boardpress.resources import languages

KEPT = CATALOGUE / "largest-pieces.json"
TWO_SHEETS = 1.6  # times the piece of one sheet, beyond which two are never enough


def largest_on_sheet(game: Game, paper: str, lang: str) -> int:
    """The largest piece in whole millimetres, or 0. It depends on the length of each language's words."""
    kept: int | None = None if game.entry.own else _kept().get(game.id, {}).get(paper, {}).get(lang)
    return _measured(game, paper, lang) if kept is None else kept


def fits_one_sheet(game: Game, piece: float, paper: str, lang: str) -> bool:
    largest = largest_on_sheet(game, paper, lang)
    return piece <= largest or (math.floor(piece) == largest and _laid_out(game, piece, paper, lang))


@lru_cache(256)
def sheets_for(game: Game, piece: float, paper: str, lang: str) -> int:
    """Of the board for such pieces; 3 stands for any more. One that is plainly too large is not laid out."""
    if fits_one_sheet(game, piece, paper, lang):
        return 1
    if piece > TWO_SHEETS * largest_on_sheet(game, paper, lang):
        return 3
    return min(len(GamePages(game, (lang,), Theme.of(paper), piece).board.pages), 3)


def catalogue_fits(id: str, piece: float, paper: str, lang: str) -> bool:
    """A game whose board is plainly too fine is not even built."""
    too_fine = math.floor(piece) > _kept().get(id, {}).get(paper, {}).get(lang, math.inf)
    return not too_fine and fits_one_sheet(from_catalogue(id), piece, paper, lang)


def measurements() -> str:
    """The text of the kept file, measured anew, with a line for each game."""
    sizes = {
        game.id: {paper: {lang: _measured(game, paper, lang) for lang in languages()} for paper in PAPERS}
        for game in catalogue()
    }
    return "{\n" + ",\n".join(f' "{id}": {json.dumps(sizes[id])}' for id in sorted(sizes)) + "\n}\n"


@cache
def _kept() -> Any:
    return json.loads(KEPT.read_text("utf-8"))


@cache
def _measured(game: Game, paper: str, lang: str) -> int:
    """Tries each size, downwards from the one at which the bare sites would fill the page."""
    bounds = game.features().board.bounds
    room, needed = sorted(Theme.of(paper).room), sorted((bounds.width, bounds.height))
    most = min(largest_piece(game.board, min(room[0] / needed[0], room[1] / needed[1])), LARGEST_PIECE)
    return next((n for n in range(int(most), SMALLEST_PIECE - 1, -1) if _laid_out(game, n, paper, lang)), 0)


def _laid_out(game: Game, piece: float, paper: str, lang: str) -> bool:
    return len(GamePages(game, (lang,), Theme.of(paper), piece).board.pages) == 1
