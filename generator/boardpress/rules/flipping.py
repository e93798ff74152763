"""Reversi and Gomullo. A side that cannot move passes; the game ends when neither can."""

from collections.abc import Sequence

from boardpress.geometry.board import Board, mask
from boardpress.rules.base import Turning
from boardpress.rules.model import PASS, Choice, Move, Outcome, Position, Setup, next_position


class Flipping(Turning):
    family = "flipping"
    group = "flipping"
    choices = {"win": Choice("most", ("most", "line"))}
    first_rank_on_top = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._placements = {1 << site: Move((site,)) for site in range(len(board.sites))}
        self._rays = [[[1 << n for n in ray] for ray in rays.values() if len(ray) > 1] for rays in board.rays]
        # Along an axis every neighbour is the same shift away. Only inner sites can be enclosed,
        # and leaving out the others keeps a shift from wrapping round the edge.
        inner: dict[int, int] = {}
        for line in board.lines:
            inner[line[1] - line[0]] = inner.get(line[1] - line[0], 0) | mask(line[1:-1])
        self._axes = list(inner.items())
        self.winning_lines = self._full_lines() if self.options["win"] == "line" else []

    def _full_lines(self) -> list[int]:
        width, height = self.board.size
        across = {(1, 0): width, (0, 1): height}
        return [
            mask(line)
            for line in self.board.lines
            if len(line) == across.get(self.board.direction(line[0], line[1]), max(width, height))
        ]

    def _targets(self, own: int, enemy: int) -> int:
        targets = 0
        for shift, inner in self._axes:
            enclosable = enemy & inner
            run = own << shift & enclosable
            while run:
                run <<= shift
                targets |= run
                run &= enclosable
            run = own >> shift & enclosable
            while run:
                run >>= shift
                targets |= run
                run &= enclosable
        return targets & self.playable & ~(own | enemy)

    def full_line(self, discs: int) -> int:
        return next((line for line in self.winning_lines if discs & line == line), 0)

    def moves(self, position: Position) -> Sequence[Move]:
        pieces, turn, _ = position
        own, enemy = pieces[turn], pieces[1 - turn]
        if self.winning_lines and (self.full_line(enemy) or self.full_line(own)):
            return ()
        targets = self._targets(own, enemy)
        if not targets:
            return (PASS,) if self._targets(enemy, own) else ()
        moves = []
        while targets:
            target = targets & -targets
            moves.append(self._placements[target])
            targets ^= target
        return moves

    def play(self, position: Position, move: Move) -> Position:
        pieces, turn, _ = position
        if not move.path:
            return Position(pieces, 1 - turn)
        own, enemy = pieces[turn], pieces[1 - turn]
        turned = 0
        for ray in self._rays[move.path[0]]:
            if ray[0] & enemy:
                run = 0
                for disc in ray:
                    if not disc & enemy:
                        if disc & own:
                            turned |= run
                        break
                    run |= disc
        own |= turned | 1 << move.path[0]
        return next_position(((enemy ^ turned, own) if turn else (own, enemy ^ turned), 1 - turn, ()))

    def outcome(self, position: Position) -> Outcome | None:
        if self.moves(position):
            return None
        if self.options["win"] == "most":
            return self.leader(self.counts(position), "most pieces")
        for player in (1 - position.turn, position.turn):
            if self.full_line(position.pieces[player]):
                return Outcome(self.players[player], "full line")
        return Outcome(None, "no full line")
