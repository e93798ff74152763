"""The steps and the chains of jumps of one side."""

from collections.abc import Iterator, Sequence

from boardpress.geometry.board import Board, Line
from boardpress.rules.base import CHAIN_LIMIT, too_many_chains
from boardpress.rules.lanes import Lanes
from boardpress.rules.model import Move, new_move

MEN, KINGS = range(2)

# A jump has the bit that it crosses, the bit that it lands on, that site, and the jumps that can follow.
Jump = tuple[int, int, Line, list["Jump"]]
# A chain's first jump has its rank among the moves, its move, its start's bit, and the jumps that can follow.
Opening = tuple[int, Move, int, list[Jump]]


class SideMoves:
    """`steps` and `jumps` hold the paths of the men, and then those of the kings if the board has any.

    A jump's path includes the site that it crosses. Men on the `resting` sites cannot step. `stops` has, for
    men and for kings, the sites on which a chain ends.
    """

    def __init__(
        self,
        board: Board,
        steps: Sequence[list[Line]],
        jumps: Sequence[list[Line]],
        resting: int,
        stops: Sequence[int],
    ) -> None:
        walks = Lanes(
            board,
            ((kind, path, new_move((path, 0, ""))) for kind, paths in enumerate(steps) for path in paths),
        )
        self._men_step, self._kings_step = walks.factor(0, MEN), walks.factor(0, KINGS)
        self._stepped_on = walks.factor(1)
        self._can_step = walks.paths & ~(resting * self._men_step)
        self._steps = walks.listed
        leaps = Lanes(board, _openings(board, jumps, stops))
        self._men_jump, self._kings_jump = leaps.factor(0, MEN), leaps.factor(0, KINGS)
        self._crossed, self._landed_on = leaps.factor(1), leaps.factor(2)
        self._can_jump = leaps.paths
        self._openings = leaps.listed

    def steps(self, men: int, kings: int, free: int) -> list[Move]:
        own = men * self._men_step | kings * self._kings_step if kings else men * self._men_step
        return self._steps(own & self._can_step & free * self._stepped_on)

    def captures(self, men: int, kings: int, enemy: int, free: int) -> list[Move]:
        """Lists the finished chains of the men and then of the kings, in the order of their sites."""
        own = men * self._men_jump | kings * self._kings_jump if kings else men * self._men_jump
        facing = own & self._can_jump & enemy * self._crossed
        moves: list[Move] = []
        if facing and (leaps := facing & free * self._landed_on):
            openings = self._openings(leaps)
            openings.sort()
            for _, move, start, onward in openings:
                _finish(move, onward, enemy ^ move.taken, free | start, moves)
        return moves


def _finish(chain: Move, onward: list[Jump], enemy: int, free: int, moves: list[Move]) -> None:
    """Adds every finished chain that begins with `chain`."""
    finished = True
    for crossed, landing, site, further in onward:
        if crossed & enemy and landing & free:
            if len(moves) >= CHAIN_LIMIT:
                raise too_many_chains()
            longer = new_move((chain.path + site, chain.taken | crossed, ""))
            _finish(longer, further, enemy ^ crossed, free, moves)
            finished = False
    if finished:
        moves.append(chain)


def _openings(
    board: Board, jumps: Sequence[list[Line]], stops: Sequence[int]
) -> Iterator[tuple[int, Line, Opening]]:
    """Yields every jump as the first of a chain, with its kind and its path."""
    rank = 0
    for kind, paths in enumerate(jumps):
        onward: list[list[Jump]] = [[] for _ in board.sites]
        for start, crossed, end in sorted(paths, key=lambda path: path[0]):
            if not stops[kind] >> start & 1:
                onward[start].append((1 << crossed, 1 << end, (end,), onward[end]))
            rank += 1
            yield (
                kind,
                (start, crossed, end),
                (rank, Move((start, end), 1 << crossed), 1 << start, onward[end]),
            )
