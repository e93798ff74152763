"""What a game adds to its bare board. The printed page and the laser file both draw from this."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from boardpress.games.game import Game
from boardpress.geometry.board import Board, bits
from boardpress.geometry.edges import WIDTH
from boardpress.geometry.shapes import as_points
from boardpress.rules.connecting import EDGES, Connecting
from boardpress.rules.flipping import Flipping
from boardpress.rules.halma import Halma
from boardpress.rules.leaping import Leaping
from boardpress.scene import Box, Point


class Label(NamedTuple):
    """Words beside the board, with a piece before them if `look` is set."""

    key: str  # in the [board] table of labels.toml
    point: Point
    away: tuple[int, int]  # the side of the point on which the words stand: -1, 0 or 1 for x and y
    look: str = ""


class Mark(NamedTuple):
    site: int
    symbol: str
    look: str


@dataclass(frozen=True)
class Features:
    board: Board
    marks: tuple[Mark, ...] = ()
    holes: int = 0
    areas: tuple[int, ...] = ()  # Halma's goals
    edges: Mapping[str, str] = field(default_factory=dict)  # region: the look of the side that joins it
    houses: Mapping[str, int] = field(default_factory=dict)  # by the owner's look
    winning: int = 0
    banned: int = 0
    guides: tuple[tuple[Point, Point], ...] = ()  # lines that matter to the rules but are not moved along
    labels: tuple[Label, ...] = ()

    @property
    def playable(self) -> int:
        return self.board.regions.get("dark", self.board.everywhere) & ~self.holes


def features_of(game: Game, points: bool = False) -> Features:
    rules, board = game.rules, as_points(game.board) if points else game.board
    marks = tuple(
        Mark(site, symbol, rules.look(symbol)) for site, symbol in sorted(rules.occupants(game.start).items())
    )
    plain = Features(board, marks, rules.holes)
    match rules:
        case Halma():
            labels = (
                _goal_label(board, goal, player) for player, goal in zip(rules.players, rules.goals) if goal
            )
            return replace(plain, areas=tuple(rules.goals), labels=tuple(labels))
        case Connecting():
            edges = {edge: look for look, pair in zip(("light", "dark"), EDGES[board.shape]) for edge in pair}
            return replace(plain, edges=edges, banned=rules.banned, labels=tuple(_edge_labels(board)))
        case Leaping():
            houses = dict(zip(("light", "dark"), rules.houses))
            return replace(
                plain, houses=houses, winning=rules.winning, labels=tuple(_target_labels(board, rules))
            )
        case Flipping():
            ends = (
                (board.sites[min(bits(line))], board.sites[max(bits(line))]) for line in rules.winning_lines
            )
            guides = (
                (a.point, b.point) for a, b in ends if a.coord[0] != b.coord[0] and a.coord[1] != b.coord[1]
            )
            return replace(plain, guides=tuple(guides))
    return replace(plain, labels=tuple(_side_labels(board))) if board.shape == "pits" else plain


def _goal_label(board: Board, goal: int, player: str) -> Label:
    """Outside the board, at the goal's outermost site."""
    centre = board.bounds.centre
    x, y = max((board.sites[site].point for site in bits(goal)), key=lambda point: math.dist(point, centre))
    across, down = (1 if x >= centre[0] else -1), (1 if y >= centre[1] else -1)
    if board.shape != "star":
        edge = board.bounds.bottom if down > 0 else board.bounds.top
        return Label("goal", (x + across * 0.5, edge + down * 0.08), (-across, down), player)
    if abs(x - centre[0]) < 0.1:
        return Label("goal", (x + 1.1, y), (1, 0), player)
    return Label("goal", (x + across * 0.4, y + down * 0.55), (-across, down), player)


def _edge_labels(board: Board) -> Iterator[Label]:
    if board.shape == "hex-triangle":
        box = board.bounds
        for sign, start, goal in ((-1, "dark", "light"), (1, "light", "dark")):
            yield Label("start", (sign * (box.width / 4 + 0.85), box.centre[1]), (sign, -1), start)
            yield Label("goal", (sign * box.width / 4, box.bottom + WIDTH + 0.05), (0, 1), goal)


def _target_labels(board: Board, rules: Leaping) -> Iterator[Label]:
    box = board.bounds
    for look, house in zip(("light", "dark"), rules.houses):
        if house.bit_count() == 1:
            x, y = board.sites[house.bit_length() - 1].point
            if abs(y - box.centre[1]) > box.height / 2 - 0.6:  # on the first or last row
                down = 1 if y > box.centre[1] else -1
                yield Label(f"{look}-house", (x, y + down * (0.55 if board.has_cells else 0.34)), (0, down))
    if rules.winning:
        yield Label("winning", (box.right, box.top - 0.03), (-1, -1), "winning")


def _side_labels(board: Board) -> Iterator[Label]:
    box = Box.around(point for site in board.sites for point in site.outline)
    for side, x, y, sign in (("south", box.right, box.bottom, 1), ("north", box.left, box.top, -1)):
        yield Label(f"{side}-store", (x, y + sign * 0.06), (-sign, sign))
        if board.size[0] >= 5:
            yield Label(f"{side}-row", (-sign * 0.5, y + sign * 0.06), (0, sign))
