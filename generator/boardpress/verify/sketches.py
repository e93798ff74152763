"""Laying a sketch on a board: every way in which it fits, the most natural first."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from boardpress.geometry.board import Board, Coord, bits
from boardpress.rules.base import EMPTY, Rules
from boardpress.rules.claims import Sketch
from boardpress.rules.model import Position
from boardpress.scene import Box, between, heading

MOST_ORIGINS = 36  # far from the middle of a large board, a sketch fits no better
SITE = re.compile(r"[a-h][1-8]")
TURNS = (90, 60, 270, 300, 120, 240, 45, 315, 135, 225)  # from a sketch's files to its ranks, anticlockwise


class Candidate(NamedTuple):
    """A position and the name of a move, which may turn out to show a claim."""

    position: Position
    move: str
    decoys: tuple[int, ...] = ()


def placements(
    rules: Rules, sketch: Sketch, anchor: int | None, turn: int, avoid: int = 0
) -> Iterator[Candidate]:
    """Every way to lay the sketch on the board. The move ends on any `anchor`, and nothing is on `avoid`."""
    board, path = rules.board, SITE.findall(sketch.move)
    spots = {name: _spot(name) for name in SITE.findall(" ".join(sketch))}
    pivot = spots[path[0] if anchor is None else path[-1]]
    usable = rules.playable & ~avoid
    for u, v in _bases(board):
        offsets = {name: _along(spot[0] - pivot[0], u, spot[1] - pivot[1], v) for name, spot in spots.items()}
        way = [offsets[name] for name in path]
        for x, y in _origins(board, rules.playable & (-1 if anchor is None else anchor), way):
            sites = {name: board.at.get((x + dx, y + dy), -1) for name, (dx, dy) in offsets.items()}
            if all(site >= 0 and usable >> site & 1 for site in sites.values()):
                yield _candidate(rules, sketch, sites, turn)


def _spot(name: str) -> Coord:
    return ord(name[0]) - ord("a"), int(name[1]) - 1


def _along(files: int, u: Coord, ranks: int, v: Coord) -> Coord:
    return files * u[0] + ranks * v[0], files * u[1] + ranks * v[1]


def _bases(board: Board) -> list[tuple[Coord, Coord]]:
    """Pairs of the board's directions: rightwards first, and those that would shear a sketch last."""
    across = 0.5 if board.staggered else 1
    angles = {d: heading((0, 0), (d[0] * across, d[1] * board.row_height)) for d in board.directions.values()}
    turns = {(u, v): round(angles[u] - angles[v]) % 360 for u in angles for v in angles}
    order = list(angles)
    pairs = [pair for pair, turn in turns.items() if turn in TURNS]
    # A board that is one line has no second direction; a sketch of one rank still fits.
    return sorted(
        pairs, key=lambda pair: (turns[pair] % 90 == 45, order.index(pair[0]), TURNS.index(turns[pair]))
    ) or [(u, (0, 99)) for u in angles]


def _origins(board: Board, sites: int, way: list[Coord]) -> list[Coord]:
    """The places for the sketch that bring its move nearest to the middle. The move's start settles ties."""
    middle = [(board.sites[0].coord[axis] + board.sites[-1].coord[axis]) / 2 for axis in (0, 1)]
    if board.by_rows:
        middle[0] = 0
    shift = between(Box.around(way).centre, way[0], 0.05)
    best = middle[0] - shift[0], middle[1] - shift[1]
    coords = (board.sites[site].coord for site in bits(sites))
    return sorted(coords, key=lambda coord: math.dist(coord, best))[:MOST_ORIGINS]


def _candidate(rules: Rules, sketch: Sketch, sites: dict[str, int], turn: int) -> Candidate:
    symbols = {"X": rules.symbols[turn], "O": rules.symbols[(turn + 1) % len(rules.players)], "N": "N"}
    symbols["K"] = rules.symbols[(turn + len(rules.players)) % len(rules.symbols)]  # the mover's king
    cells = [EMPTY] * len(rules.board.sites)
    for kind, names in (group.split(":") for group in sketch.pieces.split()):
        for name in names.split(","):
            cells[sites[name]] = symbols[kind]
    hand = (0,) * len(rules.hand(rules.start))
    move = SITE.sub(lambda found: rules.board.sites[sites[found[0]]].name, sketch.move)
    return Candidate(
        rules.position(cells, turn, hand or None), move, tuple(sites[n] for n in sketch.decoys.split())
    )
