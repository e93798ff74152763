"""Men step forward and capture in all four diagonals. Kings slide, and capture from a distance.

A move must take as many pieces as it can. They leave only after it, and none is crossed twice.
A man is crowned only if its move ends on the far row. A chain's start counts as empty.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.messages import Message
from boardpress.rules.base import CHAIN_LIMIT, WithKings, too_many_chains
from boardpress.rules.features import Features
from boardpress.rules.lanes import Lanes
from boardpress.rules.model import Move, Position, Setup, Supply, next_position


class International(WithKings):
    boards = ("pepita",)
    symbols = "wbWB"
    allows_holes = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._rays = [list(rays.values()) for rays in board.rays]
        self._steps = [self._step_lanes(dy) for dy in (-1, 1)]
        jumps = ((site, *ray[:2]) for site, rays in enumerate(self._rays) for ray in rays if len(ray) > 1)
        self._jumps = Lanes(board, ((0, path, path[0]) for path in jumps))

    def _step_lanes(self, dy: int) -> Lanes[Move]:
        """Lays out the steps of men who head that way, first to the left and then to the right."""
        rays = ((site, rays.get((dx, dy))) for dx in (-1, 1) for site, rays in enumerate(self.board.rays))
        return Lanes(self.board, ((0, (site, ray[0]), Move((site, ray[0]))) for site, ray in rays if ray))

    def moves(self, position: Position) -> Sequence[Move]:
        if not self.owned(position, 1 - position.turn):
            return ()
        if chains := self.chains(position):
            most = max(len(chain.path) for chain in chains)
            return [chain for chain in chains if len(chain.path) == most]
        return self.plain_moves(position)

    def plain_moves(self, position: Position) -> list[Move]:
        """Lists the moves that take nothing, even if a capture is due and forbids them."""
        pieces, turn, _ = position
        free = self.playable & ~sum(pieces)
        moves = self._steps[turn].matching(pieces[turn], free)
        for site in bits(pieces[turn + 2]):
            moves += [Move((site, end)) for ray in self._rays[site] for end in ray[: _clear(ray, free)]]
        return moves

    def chains(self, position: Position) -> list[Move]:
        """Every capture that cannot go on, the shorter ones included."""
        pieces, turn, _ = position
        enemy, free = self.owned(position, 1 - turn), self.playable & ~sum(pieces)
        jumpers = mask(self._jumps.matching(pieces[turn], enemy, free))
        found: list[Move] = []
        for site in bits(jumpers | pieces[turn + 2]):
            self._jump(Move((site,)), bool(pieces[turn + 2] >> site & 1), enemy, free | 1 << site, found)
        return found

    def _jump(self, chain: Move, king: bool, enemy: int, free: int, found: list[Move]) -> None:
        """Add every finished chain that begins so. A jumped piece is neither an enemy nor out of the way."""
        known = len(found)
        for ray in self._rays[chain.path[-1]]:
            run_up = _clear(ray, free) if king else 0
            if run_up < len(ray) and (crossed := enemy & 1 << ray[run_up]):
                behind = ray[run_up + 1 :] if king else ray[1:2]
                for end in behind[: _clear(behind, free)]:
                    longer = Move((*chain.path, end), chain.taken | crossed)
                    self._jump(longer, king, enemy ^ crossed, free, found)
        if chain.taken and len(found) == known:
            if known >= CHAIN_LIMIT:
                raise too_many_chains()
            found.append(chain)

    def play(self, position: Position, move: Move) -> Position:
        before, turn, _ = position
        start, end = 1 << move.path[0], 1 << move.path[-1]
        kind = turn + 2 if before[turn + 2] & start else turn
        pieces = [sites & ~(move.taken | start) for sites in before]
        pieces[turn + 2 if end & self.far_rows[turn] else kind] |= end
        return next_position((tuple(pieces), 1 - turn, ()))

    def faults(self, position: Position) -> Iterator[Message]:
        yield from super().faults(position)
        for men, far_row in zip(position.pieces, self.far_rows):
            for name in self.board.names(men & far_row):
                yield Message("international.uncrowned-man", site=name)

    @property
    def has_men(self) -> bool:
        return any(self.start.pieces[:2])

    def supply(self) -> list[Supply]:
        return [
            Supply(look, n, f"{look}-king") for look, n in zip(("light", "dark"), self.counts(self.start))
        ]

    def features(self, board: Board) -> Features:
        return replace(super().features(board), seats=self.seat_labels(board))


def _clear(ray: Line, free: int) -> int:
    """How many sites are empty before the first that is not."""
    for count, site in enumerate(ray):
        if not free >> site & 1:
            return count
    return len(ray)
