"""The options of each command. Its flags and its form are made from this, and its function is held to it."""

from collections.abc import Callable
from typing import NamedTuple

from boardpress import options as o
from boardpress.options import AnyOption


class Command(NamedTuple):
    function: str  # in the Python interface
    usual: tuple[AnyOption, ...]
    more: tuple[AnyOption, ...] = ()  # which a form folds away

    @property
    def options(self) -> tuple[AnyOption, ...]:
        return (*self.usual, *self.more)

    def changed(self, change: Callable[[AnyOption], AnyOption | None]) -> "Command":
        """With each option replaced, or left out for None."""
        usual, more = (tuple(filter(None, map(change, part))) for part in (self.usual, self.more))
        return Command(self.function, usual, more)


SHEET = Command(
    "make_sheet",
    (o.LANGS, o.PIECE, o.MONO),
    (o.PAPER, o.ONLY, o.GUIDE, o.COUNTERS, o.LARGE_PRINT, o.POSTER, o.POINTS, o.PER_PAGE),
)
BOARD = Command("make_board", (o.SIZE, o.PIECE, o.MONO), (o.LANGS, o.PAPER, o.POINTS, o.PER_PAGE))
GAUGE = Command("make_gauge", (o.LANG, o.PAPER, o.MONO))
PUZZLES = Command(
    "make_puzzles",
    (o.COUNT, o.STARS, o.LANG, o.MONO),
    (o.TASK, o.DEPTH, o.PUZZLE_SEED, o.ANSWERS, o.PAPER, o.LARGE_PRINT),
)
LASER = Command(
    "make_laser",
    (
        o.SIZE,
        o.LASER_PIECE,
        o.BED,
        o.FIT,
        o.PROGRAM,
        o.KERF,
        o.KERFS,
        o.THICKNESS,
        o.HOLES,
        o.COUNTERS,
        o.BOX,
    ),
    (
        *(o.COPIES, o.BOARD_TITLE, o.TABS, o.MARGIN),
        *(o.HOLE, o.BASE_PLATE, o.RULES_PLATE, o.HATCH, o.POINTS, o.LANG, o.BLANK, o.PREVIEW),
        *(o.STROKE, o.CUT_COLOUR, o.HOLE_COLOUR, o.SCORE_COLOUR, o.ENGRAVE_COLOUR),
    ),
)

_PRINTER = (o.PAPER, o.LARGE_PRINT, o.DUPLEX)
PACK = Command(
    "make_pack",
    (o.PUPILS, o.AGE, o.PIECE, o.LANGS, o.MONO, o.EVERYTHING),
    (
        *(o.TITLE, o.MINUTES, o.STATIONS, o.PUZZLES, o.PUZZLE_SEED, o.ANSWERS, o.GUIDE, o.COUNTERS),
        *(*_PRINTER, o.BOOKLET, o.FLIP),
    ),
)
LESSON = Command(
    "make_lesson",
    (o.CLASS_SIZE, o.NAMES, o.COLUMN, o.AGE, o.LESSON_MINUTES, o.LESSON_PIECE, o.MONO),
    (o.HAVE, o.TITLE, o.LESSON_SEED, o.ANSWERS, o.LANG, *_PRINTER),
)
CLUB = Command(
    "make_club",
    (o.WEEKS, o.AGE, o.CLUB_SIZE, o.NAMES, o.COLUMN, o.MONO),
    (o.MINUTES, o.LESSON_PIECE, o.TITLE, o.LESSON_SEED, o.ANSWERS, o.LANG, *_PRINTER),
)
TOURNAMENT = Command(
    "make_tournament",
    (o.CLASS_SIZE, o.NAMES, o.COLUMN, o.ROUNDS, o.MONO),
    (o.LESSON_PIECE, o.TITLE, o.SEED, o.LANG, *_PRINTER),
)

LIST = Command(
    "list_games", (o.PLAYERS, o.AGE, o.MINUTES, o.MOST_PIECES, o.FITTING_PIECE, o.PAPER, o.PENCIL, o.LANG)
)
NAMES = Command("read_names", (o.COLUMN, o.LANG))
MOVES = Command("legal_moves", (o.POSITION,))
PERFT = Command("perft", (o.POSITION,))
VERIFY = Command("verify_games", (o.PLAYOUTS, o.SEED, o.JOBS, o.REPORT_LANG))
ANALYSE = Command("analyse_games", (o.LEVEL, o.GAMES, o.SECONDS, o.SEED, o.REPORT_LANG))
NEW = Command("new_game_file", (o.BASE, o.LANG))
SERVE = Command("serve", (o.PORT,))
GALLERY = Command("make_gallery", (o.LANGS, o.PAPER, o.MONO))
