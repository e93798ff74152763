"""The part of a board that a rule's picture shows. All boxes here are in pitches."""

from collections.abc import Iterable
from typing import Any

from boardpress.figures.material import material_of
from boardpress.figures.moves import round_loops
from boardpress.geometry.board import Board, mask
from boardpress.rules.features import Features
from boardpress.rules.shown import Count, Hint, Option, Shown
from boardpress.scene import Box

LEAST_SHOWN, MOST_FILLED = (
    3,
    5,
)  # sites across: enough to look like a board, and as many as spare room is filled with
EDGE_ROOM = 0.22  # for the coloured edges of a Hex board


def hinted(hints: Iterable[Hint]) -> int:
    """The sites that hints point at."""
    sites = (
        (h.site,) if isinstance(h, Count) else (h.start, h.end)
        for h in hints
        if isinstance(h, Count | Option)
    )
    return mask(site for pair in sites for site in pair if site is not None)


def around(features: Features, sites: int, moves: Iterable[Shown[Any]]) -> Box:
    """The least that holds these sites and the loops that the moves ride."""
    board = features.board
    loops = [
        Box.around(round_loops(board, leg)).grown(0.2) for one in moves for leg in one.legs if leg.looped
    ]
    box = Box.spanning([*loops, material_of(board).close_up(board, sites)])
    return widened(features, box, LEAST_SHOWN + 0.9, LEAST_SHOWN + 0.9)


def widened(features: Features, box: Box, width: float, height: float) -> Box:
    """With as many more rows and columns as fit that size. They are whole ones, so that no piece is cut."""
    board = features.board
    if not material_of(board).fills_close_up:
        return box
    whole = _whole(board, EDGE_ROOM if features.edges else material_of(board).margin)
    left, right = _grown(box.left, box.right, min(width, MOST_FILLED + 0.5), 1, whole.left, whole.right)
    top, bottom = _grown(
        box.top, box.bottom, min(height, MOST_FILLED + 0.5), board.row_height, whole.top, whole.bottom
    )
    return Box(left, top, right, bottom)


def _whole(board: Board, margin: float) -> Box:
    return board.bounds.grown(margin)


def _grown(
    low: float, high: float, most: float, step: float, least: float, greatest: float
) -> tuple[float, float]:
    """A span that has grown at each end in turn, within its limits."""
    low, high = (least if low - least < step / 2 else low), (greatest if greatest - high < step / 2 else high)
    for turn in range(2 * MOST_FILLED):
        wider = (low, min(high + step, greatest)) if turn % 2 else (max(low - step, least), high)
        if wider[1] - wider[0] <= most + 1e-6:
            low, high = wider
    return low, high
