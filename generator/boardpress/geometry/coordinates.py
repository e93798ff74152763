"""The labels from which a site's name can be read off a board."""

from functools import lru_cache
from typing import NamedTuple

from boardpress.geometry.board import Board, Coord, bits
from boardpress.scene import Point


class Coordinate(NamedTuple):
    text: str
    point: Point  # of the site that it stands beside, or where that would be
    away: Coord  # the side of that site on which it stands


@lru_cache(maxsize=16)
def coordinates(board: Board) -> list[Coordinate]:
    if board.has_pits:
        pits = (board.sites[n] for n in bits(board.everywhere & ~board.stores))
        return [Coordinate(pit.name, pit.point, (0, 1 if pit.point[1] > 0 else -1)) for pit in pits]
    if board.is_tallied:
        starts = (board.sites[row[0]].point for row in board.rows)
        return [Coordinate(str(number), point, (-1, 0)) for number, point in enumerate(starts, 1)]
    rows = [[board.sites[n] for n in row] for row in board.rows]
    if board.by_rows:  # a row is named by its first site, from which the others are counted
        firsts = (next((n for n in row if board.present >> n & 1), None) for row in board.rows)
        return [
            Coordinate(board.sites[n].name, board.sites[n].point, (-1, 0)) for n in firsts if n is not None
        ]
    box = board.bounds
    ranks = [
        Coordinate(first.name.lstrip("abcdefghijklmnopqrstuvwxyz"), first.point, (-1, 0))
        for first, *_ in rows
        if box.top < first.point[1] < box.bottom
    ]
    # A slanted board is read from the top, where its rank 1 is.
    edge, away = (rows[0], (0, -1)) if board.staggered else (rows[-1], (0, 1))
    files = [
        Coordinate(site.name.rstrip("0123456789"), site.point, away)
        for site in edge
        if box.left < site.point[0] < box.right
    ]
    return [found._replace(point=_inside(found.point, board)) for found in (*ranks, *files)]


def _inside(point: Point, board: Board) -> Point:
    """Moves a label's point onto the board, since whole ranks or files at the rim may have been cut away."""
    box = board.bounds.grown(-0.5)
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)
