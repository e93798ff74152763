"""Which of a command's options a game or a blank board can use, so that a form offers no others."""

from dataclasses import replace

from boardpress import options
from boardpress.commands import Form
from boardpress.errors import InputError
from boardpress.figures.material import DOTS, SEEDS, material_of
from boardpress.games.game import Game
from boardpress.geometry.board import Board
from boardpress.options import AnyOption
from boardpress.puzzles.finder import choose_tasks, has_depth


def for_game(form: Form, game: Game) -> Form:
    useless = {*_useless_on(game.board, bool(game.features(False).holes)), options.SIZE, options.KERFS}
    if not game.rules.pencil:
        useless.add(options.PER_PAGE)
        form = without_pencils(form)
    if options.TASK not in form.options:
        return _without(form, useless)
    if not any(map(has_depth, choose_tasks(game))):
        useless.add(options.DEPTH)
    task = replace(options.TASK, values=tuple(name for name in options.TASK.values if _has_task(game, name)))
    return _without(form, useless).changed(lambda option: task if option is options.TASK else option)


def without_pencils(form: Form) -> Form:
    pieces = replace(options.SHEET_PIECE, values=options.PIECE.values)
    return form.changed(lambda option: pieces if option is options.SHEET_PIECE else option)


def for_blank(form: Form, board: Board) -> Form:
    return _without(
        form, {*_useless_on(board), *_OF_COUNTERS, options.RULES_PLATE, options.BOX, options.KERFS}
    )


def for_kerf_test(form: Form) -> Form:
    of_boards: set[AnyOption] = {
        options.SIZE,
        options.POINTS,
        options.LASER_PIECE,
        options.HATCH,
        options.FIT,
        options.COPIES,
        options.BOARD_TITLE,
    }
    return _without(
        form, {*of_boards, *_OF_HOLES, *_OF_COUNTERS, options.RULES_PLATE, options.BOX, options.THICKNESS}
    )


def has_puzzles(game: Game) -> bool:
    return bool(choose_tasks(game))


_OF_COUNTERS = (options.COUNTERS, options.TABS)
_OF_HOLES = (options.HOLES, options.HOLE, options.HOLE_COLOUR, options.BASE_PLATE)


def _useless_on(board: Board, has_blocked_sites: bool = False) -> list[AnyOption]:
    usable: dict[AnyOption, object] = {
        options.POINTS: board.has_crossings,
        options.HATCH: board.has_cells and (board.dark or has_blocked_sites),
        **dict.fromkeys(_OF_HOLES, material_of(board) is not DOTS),
        options.BASE_PLATE: material_of(board) not in (DOTS, SEEDS),  # pits always get one
    }
    return [option for option in usable if not usable[option]]


def _has_task(game: Game, name: str) -> bool:
    try:
        return bool(choose_tasks(game, name))
    except InputError:
        return False


def _without(form: Form, useless: set[AnyOption]) -> Form:
    return form.changed(lambda option: None if option in useless else option)
