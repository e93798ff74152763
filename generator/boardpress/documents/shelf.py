"""The command `shelf`: for each game, all that goes into its box and onto it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from boardpress import commands, options
from boardpress.budget import Steps
from boardpress.documents.fits import catalogue_fits
from boardpress.documents.game_pages import GamePages
from boardpress.documents.lesson import USUAL_AGE
from boardpress.documents.puzzles import Worksheet, find_worksheet
from boardpress.documents.templates import in_words, lay_out, pictured
from boardpress.errors import InputError
from boardpress.figures.pictures import StartPicture
from boardpress.figures.shelf import fold_line, rule_page
from boardpress.games.loader import load_all
from boardpress.layout.binder import Numbers, Part, bind
from boardpress.layout.page import Page
from boardpress.messages import Message, speaker
from boardpress.output.printout import Printout, prints
from boardpress.plans.course import misfits
from boardpress.plans.kit import Kit, boards_to_a_page, check_pencils, kit_for, piece_notices
from boardpress.plans.lesson_choice import LessonWish, suited_games
from boardpress.plans.seating import Station
from boardpress.puzzles.finder import choose_tasks

MOST_GAMES = 100
FREE_MINUTES = 30  # in which a pair should learn a game, play it and tidy up


class GameBox(NamedTuple):
    pages: GamePages
    kit: Kit
    puzzles: Worksheet | None

    @property
    def cards(self) -> int:
        return len(self.puzzles.puzzles) if self.puzzles else 0

    @property
    def pieces(self) -> Counter[str]:
        return self.kit.material(1)

    @property
    def pencils(self) -> int:
        return len(self.pages.game.players) if self.kit.kind == "pencils" else 0


@prints(commands.Shelf)
def make_shelf(request: commands.Shelf) -> Printout:
    """A box for each game, for free work. Unless games are named, it chooses some that need no glue."""
    stations, words = _stations(request), speaker(request.lang, "shelf")
    games = [station.game for station in stations]
    notices = [*misfits(games, request.age, None), *piece_notices(request.piece, stations)]
    if "seed" in request.given and not request.puzzles:
        notices.append(Message("idle-flag", flag=options.PUZZLE_SEED, needs=options.SHELF_PUZZLES))
    shelf, step = [], Steps(request.progress, len(stations))
    for station in stations:
        shelf.append(_box(request, station, notices, step))
        step()
    title = request.title or words("title")
    parts = [Part(partial(_front, request, title, shelf), bookmark=(words("teacher"),))]
    parts += (part for number, box in enumerate(shelf) for part in _parts(number, box))
    document, numbers = bind(parts, title, request.lang, request.theme, request.duplex)
    contents = [
        {"game": game.id, "pieces": box.pieces, "pencils": box.pencils, "puzzles": box.cards}
        for game, box in zip(games, shelf)
    ]
    facts = {"games": [game.id for game in games], "sheets": numbers.sheets, "contents": contents}
    return Printout(document, facts, notices)


def _stations(request: commands.Shelf) -> list[Station]:
    piece, pencils = request.piece or None, request.piece == options.NO_PIECE
    if not request.games:
        age, fits = request.age or USUAL_AGE, partial(catalogue_fits, lang=request.lang)
        return suited_games(LessonWish(2, FREE_MINUTES, age, piece, pencils, None, request.paper, fits))
    games = list(dict.fromkeys(load_all(request.games, request.lang)))
    if len(games) > MOST_GAMES:
        raise InputError(Message("shelf.too-many-games", most=MOST_GAMES), "game")
    for game in games if pencils else ():
        check_pencils(game)
    return [Station(game, kit_for(game, piece, pencils)) for game in games]


def _box(request: commands.Shelf, station: Station, notices: list[Message], step: Steps) -> GameBox:
    game, kit = station
    per_page = boards_to_a_page(game) if station.is_drawn else 1
    own = GamePages(kit.played(game), (request.lang,), request.theme, kit.piece, per_page=per_page)
    notices += own.notices(has_rule_page=True)
    if not request.puzzles:
        return GameBox(own, kit, None)
    sheet, shortfall = find_worksheet(
        own, choose_tasks(own.game), request.puzzles, request.seed, progress=step.meanwhile
    )
    notices += (Message("for-key", name=game, cause=one) for one in shortfall)
    return GameBox(own, kit, sheet)


def _parts(number: int, box: GameBox) -> Iterator[Part]:
    own, lang = box.pages, box.pages.langs[0]
    part = partial(Part, names=(number,), bookmark=(own.title,))
    yield part(
        lay_out(
            "shelf_labels.xml",
            own.theme,
            lang,
            box=box,
            things=zip(pictured(box.pieces, box.kit.supply), box.pieces.values()),
            board=StartPicture(own.features, own.game.rules),
            rule_page=rule_page,
        )
    )
    yield from (part(own.board.pages), part(own.rules))
    if box.puzzles:
        yield part(lay_out("shelf_cards.xml", own.theme, lang, sheet=box.puzzles, fold_line=fold_line))


def _front(request: commands.Shelf, title: str, shelf: Sequence[GameBox], numbers: Numbers) -> list[Page]:
    pieces = sum((box.pieces for box in shelf), Counter[str]())
    return lay_out(
        "shelf.xml",
        request.theme,
        request.lang,
        title=title,
        shelf=shelf,
        numbers=numbers,
        duplex=request.duplex,
        in_words=in_words,
        to_collect=pictured(pieces, (supply for box in shelf for supply in box.kit.supply)),
    )
