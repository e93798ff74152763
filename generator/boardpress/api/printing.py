"""The commands `sheet`, `board` and `gauge`."""

from collections.abc import Sequence

from boardpress import options
from boardpress.api.printout import Printout, check_output, delivered
from boardpress.errors import InputError
from boardpress.files import PathLike
from boardpress.games.loader import GameLike, load
from boardpress.geometry.board import Board
from boardpress.geometry.pitch import largest_piece
from boardpress.geometry.shapes import blank_board
from boardpress.messages import Message, speaker
from boardpress.scene import Document
from boardpress.sheet.design import Design
from boardpress.sheet.game_sheet import GameSheet, blank_sheet
from boardpress.sheet.pages.board_page import BoardPages
from boardpress.sheet.pages.gauge import gauge_pages
from boardpress.sheet.type.page import Page


def make_sheet(
    game: GameLike,
    output: PathLike | None = None,
    *,
    lang: str | Sequence[str] = "hu",
    paper: str = "a4",
    mono: bool = False,
    only: str | None = None,
    piece: float | str | None = None,
    counters: bool = False,
    large_print: bool = False,
    points: bool = False,
    per_page: int = 1,
    guide: bool = False,
    poster: bool = False,
) -> Printout:
    """A game's board and rule page. One that fails its checks raises VerificationError."""
    check_output(output)
    langs, part = options.LANGS(lang), options.ONLY.optional(only)
    design = Design.of(options.PAPER(paper), options.MONO(mono), options.LARGE_PRINT(large_print))
    size, cut_outs = options.PIECE.optional(piece), options.COUNTERS(counters)
    game = load(game, langs[0])
    sheet = GameSheet(game, langs, design, size, options.POINTS(points), options.PER_PAGE(per_page))
    if part == "rules" and sheet.per_page > 1:
        raise InputError(Message("options-clash", first="--only rules", second="--per-page"), "per_page")
    if wall := options.POSTER(poster):
        for flag, clashes in (("--only board", part == "board"), ("--per-page", sheet.per_page > 1)):
            if clashes:
                raise InputError(Message("options-clash", first="--poster", second=flag), "poster")
        part = "rules"
    notices = sheet.verify(with_board=part != "rules")
    if size and part == "rules" and not cut_outs:
        notices.append(Message("idle-here", flag="--piece"))
    if sheet.points and not sheet.game.board.has_cells:
        notices.append(Message("idle-here", flag="--points"))
    pages: list[Page] = []
    facts: dict[str, object] = {"game": sheet.game.id}
    if part != "rules":
        pages += sheet.board.pages
        facts |= _board_facts(sheet.features.board, sheet.board)
        notices += sheet.board.notices
    pages += sheet.poster() if wall else sheet.rules() if part != "board" else []
    pages += sheet.guide() if options.GUIDE(guide) else []
    pages += sheet.counters() if cut_outs else []
    name = "" if sheet.game.entry.own else sheet.game.id
    return delivered(
        Printout(_document(pages, sheet.game.title(langs[0]), name, langs[0]), facts, notices), output
    )


def make_board(
    shape: str,
    output: PathLike | None = None,
    *,
    size: int | str | tuple[int, int] | None = None,
    points: bool = False,
    piece: float | str | None = None,
    per_page: int = 1,
    lang: str | Sequence[str] = "hu",
    paper: str = "a4",
    mono: bool = False,
) -> Printout:
    """A blank board."""
    check_output(output)
    board = blank_board(shape, options.SIZE.optional(size), options.POINTS(points))
    sheet = blank_sheet(board, options.LANGS(lang), Design.of(options.PAPER(paper), options.MONO(mono)))
    laid_out = sheet.pages(options.PIECE.optional(piece), options.PER_PAGE(per_page))
    document = _document(laid_out.pages, sheet.title, board.shape, sheet.langs[0])
    idle = options.POINTS(points) and not blank_board(shape).has_cells
    notices = [*laid_out.notices, *([Message("idle-here", flag="--points")] if idle else [])]
    return delivered(Printout(document, _board_facts(board, laid_out), notices), output)


def make_gauge(
    output: PathLike | None = None, *, lang: str = "hu", paper: str = "a4", mono: bool = False
) -> Printout:
    """Circles on which to lay a piece and read its size."""
    check_output(output)
    lang = options.LANG(lang)
    pages = gauge_pages(lang, Design.of(options.PAPER(paper), options.MONO(mono)))
    return delivered(Printout(_document(pages, speaker(lang)("gauge.title"), "", lang), {}), output)


def _board_facts(board: Board, laid_out: BoardPages) -> dict[str, object]:
    return {
        "sites": board.present.bit_count(),
        "pitch_mm": round(laid_out.pitch, 2),
        "largest_piece_mm": max(largest_piece(board, laid_out.pitch), 0),
        "board_sheets": len(laid_out.pages),
    }


def _document(pages: Sequence[Page], title: str, name: str, lang: str) -> Document:
    design = pages[0].design
    prefix = [part for part in (name, design.paper) if part and design.allows_small_print]
    scenes = (page.scene(" · ".join([*prefix, f"{n}/{len(pages)}"])) for n, page in enumerate(pages, 1))
    return Document(tuple(scenes), title, lang)
