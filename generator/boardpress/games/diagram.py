"""The start diagram of a game file, from which the board takes its size."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boardpress.errors import InputError, Message
from boardpress.geometry.board import Board
from boardpress.geometry.hex import hex_triangle, hexagon, rhombus
from boardpress.geometry.pits import pits
from boardpress.geometry.square import alquerque, pepita, square
from boardpress.geometry.star import star
from boardpress.geometry.surakarta import surakarta
from boardpress.rules.base import Rules
from boardpress.rules.notation import read_cell, split_row

MOST_SIDE = 26
MOST_SITES = MOST_SIDE**2


class Row(NamedTuple):
    line: int  # within the diagram, from 0
    cells: list[str]


class DiagramError(InputError):
    def __init__(self, message: Message, line: int = 0) -> None:
        super().__init__(message, "start")
        self.line = line


def read_diagram(text: str, shape: str, family: type[Rules]) -> tuple[Board, list[str]]:
    # Word turns three dots into one character.
    lines = enumerate(text.replace("…", "...").split("\n"))
    rows = [Row(n, split_row(part, shape)) for n, line in lines for part in line.split("/") if part.strip()]
    _check_size(rows, shape)
    board = _board(shape, rows, family.first_rank_on_top)
    cells = []
    for number, (row, sites) in enumerate(zip(rows, board.rows), 1):
        if len(row.cells) != len(sites):
            raise DiagramError(
                Message("row-length", row=number, found=len(row.cells), expected=len(sites)), row.line
            )
        try:
            cells += [
                read_cell(cell, family.alphabet(board), board, family.allows_holes) for cell in row.cells
            ]
        except InputError as error:
            raise DiagramError(error.message, row.line) from None
    return board, cells


def write_diagram(board: Board, cells: Sequence[str]) -> str:
    """Rows of spaced symbols, indented so that they look like the board."""
    offset = board.shape.startswith("hex") or board.shape == "star"
    left = min(site.coord[0] for site in board.sites)
    return "".join(
        " " * (board.sites[row[0]].coord[0] - left) * offset + " ".join(cells[site] for site in row) + "\n"
        for row in board.rows
    )


def _check_size(rows: list[Row], shape: str) -> None:
    sites = sum(len(row.cells) for row in rows)
    longest = max([len(rows), *(len(row.cells) for row in rows)])
    tapers = shape in ("hex", "hex-triangle", "star")
    if sites > MOST_SITES or longest > (2 * MOST_SIDE if tapers else MOST_SIDE):
        raise DiagramError(Message("board-too-large", side=MOST_SIDE, sites=MOST_SITES))
    if sites < 3:
        raise DiagramError(Message("board-too-small"))


def _board(shape: str, rows: list[Row], first_rank_on_top: bool) -> Board:
    """The commonest row length counts, so that the error points at the odd row."""
    height = len(rows)
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    match shape:
        case "square" if width:
            return square(width, height, first_rank_on_top)
        case "pepita" if width:
            return pepita(width, height)
        case "alquerque" if width:
            return alquerque(width, height)
        case "hex-rhombus" if min(width, height) > 1:
            return rhombus(width, height)
        case "hex-triangle":
            return hex_triangle(height)
        case "hex" if height % 2:
            return hexagon(height // 2 + 1)
        case "star" if height % 4 == 1 and height > 1:
            return star(height // 4)
        case "surakarta" if height % 2 == 0 and height >= 4:
            return surakarta(height)
        case "pits" if height == 2 and width > 1:
            return pits(width - 1)
    rule = shape if shape in ("hex", "star", "surakarta", "pits") else "plain"
    raise DiagramError(Message("diagram-rows", found=height, rule=Message(f"rows-{rule}")))
