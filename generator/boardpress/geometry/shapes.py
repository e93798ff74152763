"""The registry of boards: how each is built, how large it can be, and how a diagram tells its size."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from boardpress.errors import InputError
from boardpress.geometry.board import Board, Coord
from boardpress.geometry.hex import hex_triangle, hexagon, rhombus
from boardpress.geometry.mill import mill
from boardpress.geometry.outline import unlined
from boardpress.geometry.pencil import dots, pyramid, stick_rows
from boardpress.geometry.pentagon import pentagon
from boardpress.geometry.pits import pits
from boardpress.geometry.square import alquerque, grid, on_points, one_colour, pepita, square
from boardpress.geometry.star import star
from boardpress.geometry.surakarta import surakarta
from boardpress.geometry.triangle import triangle, triangle_hexagon
from boardpress.messages import Message, unknown


class Rows(NamedTuple):
    """How the diagram of a board looks."""

    name: str = "plain"  # picks the sentences that explain it
    # The board's size, from the commonest length of a row and the number of rows. None if they make no board.
    size: Callable[[int, int], Coord | None] = lambda width, height: (width, height) if width else None
    tapers: bool = False
    numbers: bool = False  # each site is a number, not a symbol
    rule: str = ""  # the key of the sentence that says which rows make a board, if the name does not pick it


def _side(side: int, possible: bool = True) -> Coord | None:
    return (side, side) if possible else None


class Shape(NamedTuple):
    build: Callable[..., Board]
    sizes: range
    default: int = 0  # the size of the blank board; 0 if only games have this shape
    oblong: bool = False  # takes a width and a height
    rows: Rows = Rows()
    counted: bool = False  # its size is the sites across and down, so it is worth saying
    reconstructed: bool = False
    lists_lines: bool = False  # its lines come from the game file
    tallied: Callable[[Sequence[int]], Board] | None = None  # builds it from the length of each row

    def of(self, width: int, height: int) -> Board:
        return self.build(width, height) if self.oblong else self.build(width)


_RHOMBUS = Rows(size=lambda width, height: (width, height) if min(width, height) > 1 else None)
_HEXAGON = Rows("hex", lambda _, height: _side(height // 2 + 1, height % 2 == 1), tapers=True)
_TRIANGLE = Rows("triangle", lambda _, height: _side(height), tapers=True)
_STAR = Rows("star", lambda _, height: _side(height // 4, height % 4 == 1 and height > 1), tapers=True)
_CIRCUITS = Rows("surakarta", lambda _, height: _side(height, height % 2 == 0 and height >= 4))
_PITS = Rows("pits", lambda width, height: _side(width - 1, height == 2 and width > 1), numbers=True)
_DOTS = Rows(
    size=lambda width, height: (
        (width // 2, height // 2) if width % 2 == height % 2 == 1 < min(width, height) else None
    ),
    rule="labels.diagrams.odd",
)

SHAPES = {
    "square": Shape(square, range(1, 51), 8, oblong=True, counted=True),
    "pepita": Shape(pepita, range(1, 51), 8, oblong=True, counted=True),
    "one-colour": Shape(one_colour, range(2, 51), 8, oblong=True, reconstructed=True),
    "hex": Shape(hexagon, range(1, 26), 5, rows=_HEXAGON),
    "hex-rhombus": Shape(rhombus, range(1, 41), 7, oblong=True, rows=_RHOMBUS, counted=True),
    "hex-triangle": Shape(hex_triangle, range(1, 51), 7, rows=_TRIANGLE),
    "triangle": Shape(triangle, range(1, 41), 8, reconstructed=True),
    "triangle-hexagon": Shape(triangle_hexagon, range(1, 21), 4, reconstructed=True),
    "pentagon": Shape(pentagon, range(2, 31), 6, oblong=True, reconstructed=True),
    "star": Shape(star, range(1, 13), 4, rows=_STAR),
    "surakarta": Shape(surakarta, range(4, 27, 2), 6, rows=_CIRCUITS, counted=True),
    "mill": Shape(mill, range(2, 7), 3),
    "alquerque": Shape(alquerque, range(1, 51), oblong=True),
    "grid": Shape(grid, range(1, 51), oblong=True),
    "lines": Shape(unlined, range(1, 51), oblong=True, lists_lines=True),
    "pits": Shape(pits, range(1, 26), rows=_PITS),
    "sticks": Shape(pyramid, range(1, 10), rows=Rows(numbers=True), tallied=stick_rows),
    "dots": Shape(dots, range(1, 13), oblong=True, rows=_DOTS),
}
BLANKS = tuple(name for name, shape in SHAPES.items() if shape.default)
ALIASES = {"chequered": "pepita", "morris": "mill"}


def blank_board(name: str, size: Coord | None = None, points: bool = False) -> Board:
    key = name.strip().lower()
    key = ALIASES.get(key, key)
    if key not in BLANKS:
        raise InputError(unknown("shape", name, [*BLANKS, *ALIASES]), "shape")
    board = sized_board(key, size or (SHAPES[key].default, SHAPES[key].default))
    return as_points(board) if points else board


def sized_board(name: str, size: Coord) -> Board:
    shape, (width, height) = SHAPES[name], size
    if width not in shape.sizes or height not in shape.sizes:
        even = shape.sizes.step == 2
        limits = {"shape": name, "least": shape.sizes[0], "most": shape.sizes[-1]}
        shown = width if width == height else f"{width}x{height}"
        raise InputError(Message("size-even" if even else "size-range", size=shown, **limits), "size")
    if width != height and not (shape.oblong or shape.rows.numbers):
        raise InputError(Message("size-single", shape=name), "size")
    return shape.of(width, height)


def as_points(board: Board) -> Board:
    """The board for --points. One that is made of points already stays as it is."""
    if not board.has_cells:
        return board
    if not board.has_crossings:
        raise InputError(Message("points-need-squares"), "points")
    if len(board.sites) < 2:
        raise InputError(Message("points-need-two"), "size")
    return on_points(board)
