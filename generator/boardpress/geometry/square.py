"""Boards on the square grid: cells, points, pepita and Alquerque lines."""

import math
from dataclasses import replace

from boardpress.geometry.board import Board, Site, letter, named_by_row, region, runs, straight_lines
from boardpress.scene import Box, polar

STRAIGHT = ((1, 0), (0, 1))
DIAGONAL = ((1, 1), (-1, 1))


def square(width: int, height: int) -> Board:
    sites = tuple(
        Site(f"{letter(x)}{height - y}", (x, y), (x, y), Box.square((x, y), 0.5).corners)
        for y in range(height)
        for x in range(width)
    )
    return Board(
        "square", (width, height), sites, straight_lines(sites, STRAIGHT + DIAGONAL), has_crossings=True
    )


def pepita(width: int, height: int) -> Board:
    """Makes a chequered board on which a1 is dark. Its lines are the dark diagonals."""
    board = square(width, height)
    dark = _like_a1(board)
    return replace(board, shape="pepita", lines=straight_lines(board.sites, DIAGONAL, dark), dark=dark)


def on_points(board: Board) -> Board:
    """The same sites and lines, played on the crossings."""
    sites = tuple(site._replace(outline=()) for site in board.sites)
    drawn = board.lines if board.dark else ()
    lattice = straight_lines(sites, STRAIGHT)
    return replace(board, sites=sites, drawn=runs(lattice + drawn, board.present), has_crossings=False)


def counted_from_top(board: Board) -> Board:
    """Renames the sites so that rank 1 is at the top, as Reversi players write. Hexagons keep their names."""
    if board.staggered:
        return board
    sites = tuple(site._replace(name=f"{letter(site.coord[0])}{site.coord[1] + 1}") for site in board.sites)
    return replace(board, sites=sites)


def grid(width: int, height: int) -> Board:
    """Points that are joined along ranks and files only."""
    board = on_points(square(width, height))
    return replace(board, shape="grid", lines=board.drawn)


def alquerque(width: int, height: int) -> Board:
    board = on_points(square(width, height))
    lines = board.drawn + straight_lines(board.sites, DIAGONAL, _like_a1(board))
    return replace(board, shape="alquerque", lines=lines, drawn=lines)


def one_colour(width: int, height: int) -> Board:
    """One colour of a pepita board, as squares turned 45 degrees that share sides."""
    parity = 0 if width % 2 and height % 2 else 1
    half = math.sqrt(0.5)
    coords = [(x, y) for y in range(height) for x in range(width) if (x + height - 1 - y) % 2 == parity]
    sites = named_by_row(
        Site(
            "",
            (x, y),
            (x * half, y * half),
            tuple(polar((x * half, y * half), half, 90 * n) for n in range(4)),
        )
        for x, y in coords
    )
    return Board("one-colour", (width, height), sites, straight_lines(sites, DIAGONAL), by_rows=True)


def _like_a1(board: Board) -> int:
    return region(board.sites, lambda x, y: (x + board.size[1] - 1 - y) % 2 == 0)
