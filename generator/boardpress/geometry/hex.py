"""Boards of hexagons. Their x coordinate counts half cells, so that it stays an integer."""

import math
from collections.abc import Iterable

from boardpress.geometry.board import Board, Coord, Site, letter, named_by_row, region, straight_lines
from boardpress.scene import polar

DIRECTIONS = ((2, 0), (1, 1), (-1, 1))
ROW_HEIGHT = math.sqrt(3) / 2


def cell(x: int, y: int, name: str = "") -> Site:
    point = (x / 2, y * ROW_HEIGHT)
    return Site(name, (x, y), point, tuple(polar(point, 1 / math.sqrt(3), 60 * n - 90) for n in range(6)))


def cubes(reach: int) -> Iterable[tuple[Coord, tuple[int, int, int]]]:
    """Coordinates around the origin, each with its three signed distances from the axes."""
    span = range(-reach, reach + 1)
    return (((2 * q + r, r), (q, r, -q - r)) for r in span for q in span)


def hexagon(side: int) -> Board:
    sites = named_by_row(cell(*coord) for coord, cube in cubes(side) if max(map(abs, cube)) < side)
    return Board("hex", (side, side), sites, straight_lines(sites, DIRECTIONS))


def rhombus(width: int, height: int) -> Board:
    sites = tuple(cell(2 * n + y, y, f"{letter(n)}{y + 1}") for y in range(height) for n in range(width))
    regions = {
        "top": region(sites, lambda x, y: y == 0),
        "bottom": region(sites, lambda x, y: y == height - 1),
        "left": region(sites, lambda x, y: x == y),
        "right": region(sites, lambda x, y: x - y == 2 * (width - 1)),
    }
    return Board("hex-rhombus", (width, height), sites, straight_lines(sites, DIRECTIONS), regions=regions)


def hex_triangle(side: int) -> Board:
    sites = named_by_row(cell(x, y) for y in range(side) for x in range(-y, y + 1, 2))
    regions = {
        "left": region(sites, lambda x, y: x == -y),
        "right": region(sites, lambda x, y: x == y),
        "base-left": region(sites, lambda x, y: y == side - 1 and x <= 0),
        "base-right": region(sites, lambda x, y: y == side - 1 and x >= 0),
    }
    return Board("hex-triangle", (side, side), sites, straight_lines(sites, DIRECTIONS), regions=regions)
