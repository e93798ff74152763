"""Join your two edges. There is no swap rule, and a corner lies on both its edges."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import and_

from boardpress.geometry.board import Board, Line, bits
from boardpress.geometry.edges import WIDTH
from boardpress.messages import Message
from boardpress.rules.base import Placing
from boardpress.rules.features import Features, Label, Sign
from boardpress.rules.model import Choice, Move, Outcome, Position, Setup, next_position
from boardpress.rules.tables import flood

# The two regions that light and dark have to join.
EDGES = {
    "hex-rhombus": (("left", "right"), ("top", "bottom")),
    "hex-triangle": (("right", "base-left"), ("left", "base-right")),
}


class Connecting(Placing):
    """Position.extra holds each side's pieces that hang on its first edge, and then the open moves.

    Both follow from the pieces. They are carried along so that no move has to search the board.
    """

    boards = tuple(EDGES)
    choices = {"centre_opening": Choice(True)}

    def __init__(self, board: Board, setup: Setup) -> None:
        self.sources = [board.regions[source] for source, _ in EDGES[board.shape]]
        self.goals = [board.regions[goal] for _, goal in EDGES[board.shape]]
        super().__init__(board, setup)
        self._neighbours = board.neighbours
        self._cells = [(1 << site, (1 << site) - 1, near) for site, near in enumerate(board.neighbours)]
        self.banned = 0 if self.options["centre_opening"] else self._centre() & ~sum(self.start.pieces)
        self._free_at_start = len(self.start.extra[2])
        self._openings = tuple(move for move in self.start.extra[2] if not self.banned >> move.path[0] & 1)

    def _centre(self) -> int:
        """The one to four cells nearest to the middle."""
        coords = [site.coord for site in self.board.sites]
        count, (cx, cy) = len(coords), map(sum, zip(*coords))
        distances = [(x * count - cx) ** 2 + 3 * (y * count - cy) ** 2 for x, y in coords]
        return sum(1 << site for site, distance in enumerate(distances) if distance == min(distances))

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        pieces = super().position(cells, turn).pieces
        joined = [flood(own & edge, own, self.board.neighbours) for own, edge in zip(pieces, self.sources)]
        free = 0 if any(map(and_, joined, self.goals)) else self.playable & ~sum(pieces)
        return Position(pieces, turn, (*joined, tuple(Move((site,)) for site in bits(free))))

    def moves(self, position: Position) -> Sequence[Move]:
        free: Sequence[Move] = position.extra[2]
        is_start = len(free) == self._free_at_start and position.pieces == self.start.pieces
        return self._openings if is_start else free

    def play(self, position: Position, move: Move) -> Position:
        (light, dark), turn, extra = position
        site, joined, free = move.path[0], extra[turn], [*extra[2]]
        new, before, near = self._cells[site]
        del free[site - ((light | dark) & before).bit_count()]
        if near & joined or new & self.sources[turn]:
            loose = (dark if turn else light) ^ joined
            joined |= flood(new, loose, self._neighbours) if near & loose else new
            if joined & self.goals[turn]:
                free = []
        if turn:
            return next_position(((light, dark | new), 0, (extra[0], joined, tuple(free))))
        return next_position(((light | new, dark), 1, (joined, extra[1], tuple(free))))

    def outcome(self, position: Position) -> Outcome | None:
        for player in (1 - position.turn, position.turn):
            if position.extra[player] & self.goals[player]:
                return Outcome(self.players[player], "connection")
        # Only a triangle with an even side, whose goals share no cell, can fill up without a winner.
        return None if self.free(position) else Outcome(None, "full board")

    def winning_chains(self, position: Position) -> list[Line]:
        return [tuple(chain) for player in (0, 1) if (chain := self._chain(position, player))]

    def _chain(self, position: Position, player: int) -> list[int]:
        """The shortest of a winner's chains."""
        own = position.pieces[player]
        chains = [[site] for site in bits(own & self.sources[player])]
        own &= ~self.sources[player]
        for chain in chains:
            if self.goals[player] >> chain[-1] & 1:
                return chain
            chains += [[*chain, site] for site in bits(self._neighbours[chain[-1]] & own)]
            own &= ~self._neighbours[chain[-1]]
        return []

    def has_pieces_for(self, position: Position) -> bool:
        return super().has_pieces_for(position) and self.keeps_start(position)

    @property
    def is_triangle(self) -> bool:
        return self.board.shape == "hex-triangle"

    @property
    def can_draw(self) -> bool:
        return not self.goals[0] & self.goals[1]

    def features(self, board: Board) -> Features:
        edges = {edge: look for look, pair in zip(("light", "dark"), EDGES[board.shape]) for edge in pair}
        signs = tuple(Sign(site, "banned") for site in bits(self.banned))
        labels = tuple(_labels(board)) if self.is_triangle else ()
        return replace(super().features(board), edges=edges, signs=signs, labels=labels)


def _labels(triangle: Board) -> Iterator[Label]:
    box = triangle.bounds
    for sign, start, goal in ((-1, "dark", "light"), (1, "light", "dark")):
        flank = (sign * (box.width / 4 + 0.85), box.centre[1])
        yield Label(Message("connecting.board.start"), flank, (sign, -1), start)
        base = (sign * box.width / 4, box.bottom + WIDTH + 0.05)
        yield Label(Message("connecting.board.goal"), base, (0, 1), goal)
