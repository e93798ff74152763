"""The command `pack`: choosing its games and laying them out, for a collection or a class."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from boardpress import commands, options
from boardpress.budget import Steps
from boardpress.documents.class_pack import class_pack
from boardpress.documents.collection import Book
from boardpress.documents.fits import fits_one_sheet
from boardpress.documents.game_pages import GamePages
from boardpress.documents.puzzles import find_worksheet
from boardpress.documents.section import Section
from boardpress.documents.sheet import blank_layout
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import GameLike, listed, load
from boardpress.geometry.shapes import BLANKS, blank_board
from boardpress.messages import Message, joined
from boardpress.output.printout import Printout, prints
from boardpress.plans.collection import book_order, rule_owners
from boardpress.plans.course import misfits
from boardpress.plans.kit import Kit, boards_to_a_page, check_pencils, kit_for, sized_kit
from boardpress.plans.seating import Station
from boardpress.plans.stations import GameFilter, Rotation, chosen_games
from boardpress.puzzles.finder import choose_tasks

MOST_GAMES = 100


@dataclass(frozen=True)
class WithPiece:
    """GAME:PIECE for a game that is loaded already, so that no name is taken for a path."""

    game: Game
    piece: str


@prints(commands.Pack)
def make_pack(request: commands.Pack) -> Printout:
    """A class pack if `pupils` is given, and else a collection. "reversi:counter" has its own piece."""
    stations = [Station(game, _kit(game, own, request)) for game, own in _games(request)]
    games, found = [station.game for station in stations], list[Message]()
    facts: dict[str, object] = {"games": [game.id for game in games]}
    if request.pupils:
        plan = Rotation(stations, request.pupils)
        guided = {games.index(game) for game in games if request.guide}
        sections = _sections(request, stations, range(len(games)), guided, found)
        document, facts = class_pack(request, plan, sections), facts | plan.as_json()
    else:
        owners, families = rule_owners(games, request.lang), [game.family for game in games]
        # A booklet goes home with a child, who has no use for the teacher's guides.
        guided = set(map(families.index, families)) if request.guide or not request.booklet else set()
        sections = _sections(request, stations, owners, guided, found)
        blanks = _blank_sections(request) if request.everything else []
        document = Book(request, games, sections, owners, blanks).document()
        sections += blanks
    pages = len(document.pages)
    notices = [*_idle(request), *_unsized(request.piece, stations), *_bulk(sections, pages), *found]
    notices += misfits(games, request.age, request.minutes)
    if request.booklet:
        notices.append(Message(f"pack.turn-{request.flip}", sheets=pages // 2))
    if request.booklet and request.piece is None:
        notices.append(
            Message("pack.small-boards", size=int(min(one.piece for one in sections[: len(games)])))
        )
    return Printout(document, facts, notices)


def _games(request: commands.Pack) -> list[tuple[Game, float | None]]:
    """The games, each with its own piece if it has one. A class may play one game at two stations."""
    named = [_with_piece(game, request.lang[0]) for game in listed(request.games or ())]
    if named and request.everything:
        raise InputError(Message("games-and-all"), "game")
    if request.stations and (named or request.everything):
        raise InputError(Message("pack.choose-or-name", option=options.STATIONS), "stations")
    if len(named) > MOST_GAMES:
        raise InputError(Message("pack.too-many-games", most=MOST_GAMES), "game")
    if named:
        return named if request.pupils else list(dict.fromkeys(named))
    if not (request.everything or request.given & {"age", "minutes", "stations", "pupils"}):
        raise InputError(Message("no-games"), "game")
    wanted = GameFilter(request.age, request.minutes, request.piece == options.NO_PIECE)

    def needs_glue(game: Game) -> bool:
        piece = kit_for(game, request.piece).piece if request.pupils and request.piece else None
        return bool(piece and not fits_one_sheet(game, piece, request.paper, request.lang[0]))

    games = chosen_games(wanted, request.stations, request.pupils, request.everything, needs_glue)
    return [(game, None) for game in (games if request.pupils else book_order(games, request.lang))]


def _with_piece(game: GameLike | WithPiece, lang: str) -> tuple[Game, float | None]:
    """Reads GAME:PIECE. The colon of a Windows drive follows one letter, and a file of that name wins."""
    if isinstance(game, WithPiece):
        return game.game, options.LESSON_PIECE(game.piece)
    found = re.fullmatch(r"(.{2,}):([^:/\\]*)", game) if isinstance(game, str) else None
    if not found or os.path.isfile(found[0]):
        return load(game, lang), None
    return load(found[1], lang), options.LESSON_PIECE(found[2])


def _kit(game: Game, own: float | None, request: commands.Pack) -> Kit:
    """Whoever asks for pieces to cut out does not mean to play with pencils."""
    if (request.piece if own is None else own) == options.NO_PIECE:
        check_pencils(game, "piece" if own is None else "game")
        return kit_for(game, None, pencils=True)
    kit = sized_kit(game, own) if own else kit_for(game, request.piece)
    return sized_kit(game, request.piece) if request.counters and not kit.supply else kit


def _sections(
    request: commands.Pack,
    stations: Sequence[Station],
    ruled: Collection[int],
    guided: Collection[int],
    notices: list[Message],
) -> list[Section]:
    """`ruled` and `guided` are the places of the games that get a rule page and a guide."""
    every = [_pages(request, *station) for station in stations]
    sections, step = [], Steps(request.progress, len(stations))
    for place, (own, (game, kit)) in enumerate(zip(every, stations)):
        notices += own.notices()
        sheet = None
        if request.puzzles:
            sheet, shortfall = find_worksheet(
                own, choose_tasks(game), request.puzzles, request.seed, progress=step.meanwhile
            )
            notices += (Message("for-key", name=game, cause=one) for one in shortfall)
        # One guide serves all of a game's boards, so its advice on pieces is for the finest.
        finest = min(
            (one for one in every if one.game.entry is game.entry), key=lambda one: one.largest_piece
        )
        sections.append(
            Section(
                own.title,
                own.board.pages,
                own.largest_piece,
                own.rules if place in ruled else (),
                finest.guide if place in guided else (),
                own.counters if request.counters and kit.supply else (),
                sheet.questions() if sheet else (),
                sheet.answers() if sheet and request.answers else (),
            )
        )
        step()
    return sections


def _pages(request: commands.Pack, game: Game, kit: Kit) -> GamePages:
    """A class gets several boards to draw on to a sheet. A book has one, which takes pieces too."""
    if kit.kind != "pencils":
        return GamePages(game, request.lang, request.theme, kit.piece)
    per_page = boards_to_a_page(game) if request.pupils else 1
    return GamePages(game.with_pencils, request.lang, request.theme, per_page=per_page)


def _blank_sections(request: commands.Pack) -> list[Section]:
    layouts = (blank_layout(blank_board(name), request.lang, request.theme) for name in BLANKS)
    return [Section(one.title, one.pages(request.piece or None).pages, request.piece or 0) for one in layouts]


def _idle(request: commands.Pack) -> Iterator[Message]:
    """Notices of the options that have no effect."""
    needs = (
        (options.FLIP, options.BOOKLET, "flip" in request.given),
        (options.PUZZLE_SEED, options.PUZZLES, "seed" in request.given),
        (options.ANSWERS, options.PUZZLES, not request.answers),
    )
    for option, needed, is_asked_for in needs:
        if is_asked_for and not getattr(request, needed.name):
            yield Message("idle-flag", flag=option, needs=needed)
    if request.guide and not (request.pupils or request.booklet):  # a collection has the guides anyway
        yield Message("idle-flag", flag=options.GUIDE, needs=joined(" / ", [options.PUPILS, options.BOOKLET]))
    if request.duplex and request.booklet:
        yield Message("idle-here", flag=options.DUPLEX)


def _unsized(piece: float | None, stations: Sequence[Station]) -> Iterator[Message]:
    """Notices of the games whose boards are not made for the pack's piece."""
    for kind in ("beans", "oddments", "pencils") if piece else ():
        if games := [game for game, kit in stations if kit.kind == kind and not kit.piece]:
            yield Message(
                f"pack.with-{kind}", games=tuple(dict.fromkeys(games)), game=games[0].id, piece=piece
            )


def _bulk(sections: Sequence[Section], pages: int) -> Iterator[Message]:
    """Notices of what each piece size has cost."""
    for piece in dict.fromkeys(section.piece for section in sections):
        if tiled := [len(one.board) for one in sections if one.piece == piece and len(one.board) > 1]:
            yield Message("pack.many-pages", piece=piece, n=len(tiled), most=max(tiled), pages=pages)
