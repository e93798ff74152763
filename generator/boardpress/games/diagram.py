"""The start diagram of a game file, from which the board takes its size."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boardpress.errors import InputError
from boardpress.geometry.board import Board, bits
from boardpress.geometry.outline import lined, outlined
from boardpress.geometry.shapes import SHAPES, Shape
from boardpress.geometry.square import counted_from_top
from boardpress.messages import Message
from boardpress.rules.base import HOLE, Rules, holes_in
from boardpress.rules.notation import read_cell, read_count, split_row

MOST_SIDE = 26
MOST_SITES = MOST_SIDE**2
MOST_IN_ROW = 21


class Row(NamedTuple):
    line: int  # within the diagram, from 0
    cells: list[str]


class DiagramError(InputError):
    def __init__(self, message: Message, line: int = 0) -> None:
        super().__init__(message, "start")
        self.line = line


def read_diagram(
    text: str, name: str, family: type[Rules], stretches: Sequence[str] = ()
) -> tuple[Board, list[str]]:
    """The board of the shape `name` that the diagram draws, and what stands on it."""
    shape = SHAPES[name]
    if stretches and not shape.lists_lines:
        raise InputError(Message("lines-not-listed"), "lines")
    board, cells = read_grid(text, name, family)
    if board.is_tallied or board.is_dotted:
        return board, cells
    gaps = holes_in(cells)
    return lined(board, gaps, stretches) if shape.lists_lines else outlined(board, gaps), cells


def read_grid(text: str, name: str, family: type[Rules]) -> tuple[Board, list[str]]:
    """Like `read_diagram`, but gaps are not yet cut away, and listed lines are not yet drawn."""
    shape = SHAPES[name]
    # Word turns three dots into one character.
    lines = enumerate(text.replace("…", "...").split("\n"))
    rows = [
        Row(n, split_row(part, shape.rows.numbers))
        for n, line in lines
        for part in line.split("/")
        if part.strip()
    ]
    if shape.tallied:
        board = shape.tallied(_lengths(rows, shape))
        return board, [family.symbols[-1]] * len(board.sites)
    _check_size(rows, shape)
    board = _board(shape, rows)
    board = counted_from_top(board) if family.first_rank_on_top else board
    cells = _cells(rows, board, family)
    if board.is_dotted:
        _check_dots(board, holes_in(cells), rows)
    return board, cells


def _lengths(rows: list[Row], shape: Shape) -> list[int]:
    """The lengths of the rows of sticks. The numbers may stand on one line or on several."""
    lengths = []
    for row in rows:
        try:
            lengths += [read_count(cell, 1, MOST_IN_ROW) for cell in row.cells]
        except InputError as error:
            raise DiagramError(error.message, row.line) from None
    if len(lengths) not in shape.sizes:
        rule = Message("labels.diagrams.rows", least=shape.sizes[0], most=shape.sizes[-1])
        raise DiagramError(Message("diagram-rows", found=len(lengths), rule=rule))
    return lengths


def _check_dots(board: Board, gaps: int, rows: list[Row]) -> None:
    for site in (board.sites[n] for n in bits(gaps ^ board.absent)):
        raise DiagramError(Message("labels.diagrams.dot", site=site.name), rows[site.coord[1]].line)


def _cells(rows: list[Row], board: Board, family: type[Rules]) -> list[str]:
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
    return cells


def write_diagram(board: Board, cells: Sequence[str]) -> str:
    """Rows of spaced symbols, indented so that they look like the board."""
    if board.is_tallied:
        return ",".join(str(len(row)) for row in board.rows) + "\n"
    if board.is_dotted:
        cells = [HOLE if board.absent >> n & 1 else cell for n, cell in enumerate(cells)]
    left = min(site.coord[0] for site in board.sites)
    return "".join(
        (" " * (board.sites[row[0]].coord[0] - left) if board.staggered else "")
        + " ".join(cells[site] for site in row)
        + "\n"
        for row in board.rows
    )


def _check_size(rows: list[Row], shape: Shape) -> None:
    sites = sum(len(row.cells) for row in rows)
    longest = max([len(rows), *(len(row.cells) for row in rows)])
    if sites > MOST_SITES or longest > (2 * MOST_SIDE if shape.rows.tapers else MOST_SIDE):
        raise DiagramError(Message("board-too-large", side=MOST_SIDE, most=MOST_SITES))
    if sites < 3:
        raise DiagramError(Message("board-too-small"))


def _board(shape: Shape, rows: list[Row]) -> Board:
    """The board that these rows draw. The commonest length counts, so that an error points at the odd row."""
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    if not (size := shape.rows.size(width, len(rows))):
        rule = Message(shape.rows.rule or f"rows-{shape.rows.name}")
        raise DiagramError(Message("diagram-rows", found=len(rows), rule=rule))
    return shape.of(*size)
