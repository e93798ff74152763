"""The blank boards by name."""

from collections.abc import Callable
from typing import NamedTuple

from boardpress.errors import InputError, Message, unknown
from boardpress.geometry.board import Board, Coord
from boardpress.geometry.hex import hex_triangle, hexagon, rhombus
from boardpress.geometry.pentagon import pentagon
from boardpress.geometry.square import on_points, one_colour, pepita, square
from boardpress.geometry.star import star
from boardpress.geometry.surakarta import surakarta
from boardpress.geometry.triangle import triangle, triangle_hexagon


class Shape(NamedTuple):
    build: Callable[..., Board]
    default: int
    sizes: range
    oblong: bool = False  # takes a width and a height
    reconstructed: bool = False


SHAPES = {
    "square": Shape(square, 8, range(1, 51), oblong=True),
    "pepita": Shape(pepita, 8, range(1, 51), oblong=True),
    "one-colour": Shape(one_colour, 8, range(2, 51), oblong=True, reconstructed=True),
    "hex": Shape(hexagon, 5, range(1, 26)),
    "hex-rhombus": Shape(rhombus, 7, range(1, 41), oblong=True),
    "hex-triangle": Shape(hex_triangle, 7, range(1, 51)),
    "triangle": Shape(triangle, 8, range(1, 41), reconstructed=True),
    "triangle-hexagon": Shape(triangle_hexagon, 4, range(1, 21), reconstructed=True),
    "pentagon": Shape(pentagon, 6, range(2, 31), oblong=True, reconstructed=True),
    "star": Shape(star, 4, range(1, 13)),
    "surakarta": Shape(surakarta, 6, range(4, 27, 2)),
}
ALIASES = {"chequered": "pepita"}


def blank_board(name: str, size: Coord | None = None, points: bool = False) -> Board:
    key = name.strip().lower()
    key = ALIASES.get(key, key)
    if key not in SHAPES:
        raise InputError(unknown("shape", name, [*SHAPES, *ALIASES]), "shape")
    shape = SHAPES[key]
    width, height = size or (shape.default, shape.default)
    if width not in shape.sizes or height not in shape.sizes:
        even = shape.sizes.step == 2
        limits = {"shape": key, "least": shape.sizes[0], "most": shape.sizes[-1]}
        shown = width if width == height else f"{width}x{height}"
        raise InputError(Message("size-even" if even else "size-range", size=shown, **limits), "size")
    if width != height and not shape.oblong:
        raise InputError(Message("size-single", shape=key), "size")
    board = shape.build(width, height) if shape.oblong else shape.build(width)
    return as_points(board) if points else board


def as_points(board: Board) -> Board:
    """The board for --points. One that is made of points already stays as it is."""
    if not board.has_cells:
        return board
    if board.shape not in ("square", "pepita"):
        raise InputError(Message("points-need-squares"), "points")
    if len(board.sites) < 2:
        raise InputError(Message("points-need-two"), "size")
    return on_points(board)
