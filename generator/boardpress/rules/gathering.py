"""Lines of Action. If a move connects both sides the mover wins; a side that cannot move loses."""

from collections.abc import Sequence

from boardpress.geometry.board import Board, Line, mask
from boardpress.rules.base import Capturing
from boardpress.rules.model import Move, Outcome, Position, Setup
from boardpress.rules.tables import flood

# The bit of the target, the sites that are crossed, and the move without and with a capture.
Leap = tuple[int, int, Move, Move]


class Gathering(Capturing):
    family = "gathering"
    group = "connecting"

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._neighbours = board.neighbours
        # For each site, its lines, each with the leaps for every number of pieces on that line.
        self._lines: list[list[tuple[int, list[list[Leap]]]]] = [[] for _ in board.sites]
        for line in board.lines:
            for at, site in enumerate(line):
                self._lines[site].append(
                    (mask(line), [_leaps(line, at, far) for far in range(len(line) + 1)])
                )

    def _united(self, own: int) -> bool:
        return flood(own & -own, own, self._neighbours) == own

    def moves(self, position: Position) -> Sequence[Move]:
        pieces, turn, _ = position
        own, enemy = pieces[turn], pieces[1 - turn]
        if self._united(enemy) or self._united(own):
            return ()
        moves = []
        everyone, rest = own | enemy, own
        while rest:
            site = rest.bit_length() - 1
            rest ^= 1 << site
            for line, leaps in self._lines[site]:
                for target, crossed, plain, capture in leaps[(line & everyone).bit_count()]:
                    if not (crossed & enemy or target & own):
                        moves.append(capture if target & enemy else plain)
        return moves

    def outcome(self, position: Position) -> Outcome | None:
        for player in (1 - position.turn, position.turn):
            if position.pieces[player] and self._united(position.pieces[player]):
                return Outcome(self.players[player], "connection")
        return super().outcome(position)


def _leaps(line: Line, at: int, far: int) -> list[Leap]:
    leaps = []
    for end in (at - far, at + far):
        if far and 0 <= end < len(line):
            path, target = (line[at], line[end]), 1 << line[end]
            leaps.append(
                (target, mask(line[min(at, end) + 1 : max(at, end)]), Move(path), Move(path, target))
            )
    return leaps
