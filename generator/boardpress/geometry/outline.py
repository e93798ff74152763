"""Boards that take their outline from a diagram, and boards with only the lines that a file lists."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from boardpress.errors import InputError
from boardpress.geometry.board import Board, Line, bits, mask, runs
from boardpress.geometry.hex import DIRECTIONS
from boardpress.geometry.square import STRAIGHT, grid
from boardpress.messages import Message, excerpt

# The shapes that suit any game which asks only for neighbours and straight lines.
OTHER_BOARDS = ("hex", "hex-rhombus", "hex-triangle", "star", "alquerque", "grid", "lines")


def outlined(board: Board, gaps: int) -> Board:
    """Gaps that reach the rim are cut away. The others stay, to be drawn as blocked."""
    steps = [
        (sign * x, sign * y) for x, y in (DIRECTIONS if board.staggered else STRAIGHT) for sign in (1, -1)
    ]

    def beside(site: int) -> list[int | None]:
        x, y = board.sites[site].coord
        return [board.at.get((x + dx, y + dy)) for dx, dy in steps]

    outside = [site for site in bits(gaps) if None in beside(site)]
    for site in outside:
        outside += [n for n in beside(site) if n is not None and gaps >> n & 1 and n not in outside]
    absent = mask(outside)
    if absent in (0, board.everywhere):
        return board
    return replace(board, absent=absent, drawn=runs(board.drawn, ~absent))


def unlined(width: int, height: int) -> Board:
    return replace(grid(width, height), shape="lines", lines=(), drawn=())


def lined(board: Board, gaps: int, stretches: Sequence[str]) -> Board:
    """Gives a board the lines that a file lists. A gap is no site, and a line runs on across it."""
    lines: list[Line] = []
    joined: set[frozenset[int]] = set()
    for stretch in stretches:
        line = tuple(site for site in stretch_sites(board, stretch) if not gaps >> site & 1)
        if len(line) < 2:
            raise InputError(Message("line-without-sites", line=excerpt(stretch)), "lines")
        if joined & (steps := set(map(frozenset, pairwise(line)))):
            raise InputError(Message("line-twice", line=excerpt(stretch)), "lines")
        lines.append(line)
        joined |= steps
    for name in board.names(board.everywhere & ~gaps & ~mask(site for line in lines for site in line)):
        raise InputError(Message("site-without-line", site=name), "lines")
    if not lines:
        raise InputError(Message("board-too-small"), "start")
    return replace(board, lines=tuple(lines), drawn=tuple(lines), absent=gaps)


def stretch_sites(board: Board, text: str) -> list[int]:
    ends = [name.strip() for name in text.lower().replace("–", "-").split("-")]
    if len(ends) != 2 or not all(name in board.index for name in ends):
        corners = {"first": board.sites[0].name, "last": board.sites[-1].name}
        raise InputError(Message("line-form", line=excerpt(text), **corners), "lines")
    start, end = (board.index[name] for name in ends)
    (x0, y0), (x1, y1) = board.sites[start].coord, board.sites[end].coord
    across, down = abs(x1 - x0), abs(y1 - y0)
    if across and down and across != down:
        raise InputError(Message("line-bent", line=excerpt(text)), "lines")
    dx, dy = board.direction(start, end)
    return [board.at[x0 + dx * n, y0 + dy * n] for n in range(max(across, down) + 1)]
