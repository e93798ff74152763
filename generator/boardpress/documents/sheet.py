"""The commands `sheet`, `board` and `gauge`."""

from collections.abc import Sequence

from boardpress import commands, options
from boardpress.documents.board import BoardLayout, BoardPages
from boardpress.documents.game_pages import GamePages
from boardpress.documents.templates import lay_out
from boardpress.errors import InputError
from boardpress.figures.measures import GAUGE_SIZES, gauge_ring
from boardpress.games.game import Game
from boardpress.games.loader import load
from boardpress.geometry.board import Board
from boardpress.geometry.pitch import largest_piece
from boardpress.geometry.shapes import SHAPES, blank_board
from boardpress.layout.binder import Numbers, Part, bind
from boardpress.layout.page import Folio, Page
from boardpress.layout.theme import Theme
from boardpress.messages import Message, speaker
from boardpress.output.printout import Printout, prints
from boardpress.plans.kit import boards_to_a_page, check_pencils, kit_for
from boardpress.rules.features import Features
from boardpress.scene import Document
from boardpress.text.words import shape_title


@prints(commands.Sheet)
def make_sheet(request: commands.Sheet) -> Printout:
    """A game's board and rule page. One that fails its checks raises VerificationError."""
    game, only = load(request.game, request.lang[0]), "rules" if request.poster else request.only
    own = _game_pages(request, game)
    notices = own.verify(with_board=only != "rules")
    if request.piece and only == "rules" and not request.counters:
        notices.append(Message("idle-here", flag=options.PIECE))
    if request.points and not game.board.has_cells:
        notices.append(Message("idle-here", flag=options.POINTS))
    pages: list[Page] = []
    facts: dict[str, object] = {"game": game.id}
    if only != "rules":
        pages += own.board.pages
        facts |= _board_facts(own.features.board, own.board)
        notices += own.board.notices
    pages += own.poster if request.poster else own.rules if only != "board" else []
    pages += own.guide if request.guide else []
    pages += own.counters if request.counters else []
    return Printout(_bound(pages, own.title), facts, notices)


def _game_pages(request: commands.Sheet, game: Game) -> GamePages:
    """With pencils, a page has several boards unless their number is given."""
    count, warns = request.per_page, "guide" if request.guide else "rules"
    if request.piece == options.NO_PIECE:
        check_pencils(game)
    if count > 1 and not game.rules.pencil:
        raise InputError(Message("per-page-games"), "per_page")
    if request.piece == options.NO_PIECE and "per_page" not in request.given:
        count = boards_to_a_page(game)
    is_drawn = request.piece == options.NO_PIECE or (count > 1 and not request.piece and game.rules.pencil)
    if not request.counters and (is_drawn or (not request.piece and kit_for(game, None).kind == "pencils")):
        game, warns = game.with_pencils, ""
    return GamePages(game, request.lang, request.theme, request.piece or None, request.points, count, warns)


@prints(commands.Board)
def make_board(request: commands.Board) -> Printout:
    """A blank board."""
    board = blank_board(request.shape, request.size, request.points)
    layout = blank_layout(board, request.lang, request.theme, request.per_page)
    laid_out = layout.pages(request.piece)
    is_idle = request.points and not blank_board(request.shape).has_cells
    notices = [*laid_out.notices, *[Message("idle-here", flag=options.POINTS)] * is_idle]
    return Printout(_bound(laid_out.pages, layout.title), _board_facts(board, laid_out), notices)


@prints(commands.Gauge)
def make_gauge(request: commands.Gauge) -> Printout:
    """Circles on which to lay a piece and read its size."""
    names = {size: name for name, size in options.PIECES.items()}
    pages = lay_out("gauge.xml", request.theme, request.lang, sizes=GAUGE_SIZES, names=names, ring=gauge_ring)
    return Printout(_bound(pages, speaker(request.lang)("gauge.title")), {})


def blank_layout(board: Board, langs: tuple[str, ...], theme: Theme, count: int = 1) -> BoardLayout:
    title = " / ".join(shape_title(board, lang) for lang in langs)
    source = speaker(langs[0])("credit.reconstructed") if SHAPES[board.shape].reconstructed else ""
    return BoardLayout(Features(board), title, source, langs, theme, count=count)


def _board_facts(board: Board, laid_out: BoardPages) -> dict[str, object]:
    return {
        "sites": board.present.bit_count(),
        "pitch_mm": round(laid_out.pitch, 2),
        "largest_piece_mm": max(largest_piece(board, laid_out.pitch), 0),
        "board_sheets": len(laid_out.pages),
    }


def _bound(pages: Sequence[Page], title: str) -> Document:
    """Loose sheets say which paper they are for, where the type is small enough."""
    theme = pages[0].theme
    prefix = [theme.paper] if theme.allows_small_print else []

    def folio(page: int, numbers: Numbers) -> Folio:
        return Folio(" · ".join([*prefix, f"{page}/{numbers.total}"]))

    return bind([Part(pages, folio=folio)], title, pages[0].lang, theme)[0]
