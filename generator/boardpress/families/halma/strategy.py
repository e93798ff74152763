"""A race: look ahead over one's own moves, as if the others stood still.

Each move shortens the way that is left, if any can, so the player never dithers.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

from boardpress.families.halma.rules import Halma
from boardpress.geometry.board import bits, union
from boardpress.rules.model import Move, Position
from boardpress.rules.strategy import Strategy

LAST_PIECES = 4  # with no more than these outside, or a third of all, each is sent to a site of its own
STEP = 16  # the worth of one step
HOME = 10_000  # and of winning

Way = tuple[int, int, int, Move]  # the running gain summed over the moves, that gain, pieces, first move


class HalmaStrategy(Strategy[Halma]):
    def __init__(self, rules: Halma) -> None:
        super().__init__(rules)
        self.cost = 8 + max(rules.counts(rules.start)) // 2
        self._slope = cache(self._slope_of)

    def worth(self, position: Position, player: int) -> int:
        """The others hardly matter to a move, and there may be five of them."""
        own = position.pieces[player]
        if self._is_far(own, player):
            slope = self._slope(player)
            return -sum(slope[site] for site in bits(own)) // 8 - 50 * STEP * own.bit_count()
        return -self._matched(player, sum(position.pieces) ^ own, own)

    def candidates(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves that shorten the way, if any do."""
        if len(moves) == 1:
            return moves
        gains = self._gains(position, moves, self._is_far(position.pieces[position.turn], position.turn))
        return [move for move, gain in gains if gain > 0] or moves

    def plan(self, position: Position, moves: Sequence[Move], work: int, rng: Random) -> Move:
        own = position.pieces[position.turn]
        far = self._is_far(own, position.turn)
        gains = self._gains(position, moves, far)
        # Whoever is blocked tries some of the ways round, and others next time, lest the position repeat.
        firsts = [(move, gain) for move, gain in gains if gain > 0] or gains[: len(gains) // 2 + 1]
        ways = [(gain, gain, _moved(own, move), move) for move, gain in firsts]
        ahead = max(work.bit_length() // 2 - 5, 1)
        for _ in range(ahead):
            ways = self._onward(position, ways, far, work // ahead)
        return max(ways, key=_promise)[3] if ways else moves[0]

    def _onward(self, position: Position, ways: list[Way], far: bool, work: int) -> list[Way]:
        """The best of the ways, one move further. Gains count again with each move, so sooner is better."""
        pieces, turn = list(position.pieces), position.turn
        goal = self.rules.goals[turn]
        found: dict[int, Way] = {}
        for total, gained, own, first in sorted(ways, key=_promise, reverse=True):
            pieces[turn] = own
            there = Position(tuple(pieces), turn)
            moves = self.rules.moves(there)
            gains = self._gains(there, moves, far)
            onward = [(_moved(own, move), gained + gain) for move, gain in gains if gain > 0]
            if not moves and (end := self.rules.outcome(there)):
                onward = [(own, gained + (HOME if end.winner == self.rules.players[turn] else -HOME))]
            for after, now in onward or [(own, gained)]:
                if after not in found or found[after][0] < total + now:
                    found[after] = total + now, now, after, first
            pairs = 0 if far else (own & ~goal).bit_count() * ((goal & ~own).bit_count() + 4)
            work -= (
                self.cost + (3 if self.rules.options["mirror"] else 2) * len(moves) + len(gains) * pairs // 2
            )
            if work < 0:
                break
        return list(found.values())

    def _gains(self, position: Position, moves: Sequence[Move], far: bool) -> list[tuple[Move, int]]:
        """By how much each move shortens the way. No piece leaves a corner that it has reached."""
        player = position.turn
        own, goal = position.pieces[player], self.rules.goals[player]
        moves = [move for move in moves if move.path]
        if far:
            slope = self._slope(player)
            return [(move, slope[move.path[0]] - slope[move.path[-1]]) for move in moves]
        if self.rules.has_corner_goals:
            moves = [move for move in moves if goal >> move.path[-1] & 1 or not goal >> move.path[0] & 1]
        others = sum(position.pieces) ^ own
        left = self._matched(player, others, own)
        return [(move, left - self._matched(player, others, _moved(own, move))) for move in moves]

    def _is_far(self, own: int, player: int) -> bool:
        """Whether heading for the corner will do."""
        outside = (own & ~self.rules.goals[player]).bit_count()
        return self.rules.has_corner_goals and outside > max(LAST_PIECES, own.bit_count() // 3)

    def _slope_of(self, player: int) -> list[int]:
        """Each site's way to the corner, steepest at the back and the sides to bring stragglers on."""
        race, board, goal = self.rules.races[player], self.rules.board, self.rules.goals[player]
        steps = race.distances(race.tip)
        camp, goals = self.rules.start.pieces[player], union(self.rules.goals)
        span = max(steps[site] for site in bits(camp))
        tip_x, tip_y = board.sites[race.tip].coord
        slope = []
        for site, far in enumerate(steps):
            x, y = board.sites[site].coord
            across, down = (x - tip_x) ** 2, (y - tip_y) ** 2
            straight = (across + 3 * down) // 2 if board.staggered else 3 * (across + down)
            # A piece that lingers in another's goal helps to fill it.
            toll = 0 if goal >> site & 1 else 10 if goals >> site & 1 else 2
            slope.append(far * (far + 3 * span) + straight + toll * span)
        return slope

    def _matched(self, player: int, others: int, own: int) -> int:
        """The way left if each piece outside takes a site of the goal, the nearest pairs first.

        A site with a stranger on it comes last, since a full goal may win without it.
        """
        goal, distances = self.rules.goals[player], self.rules.races[player].distances
        outside, pairs = list(bits(own & ~goal)), []
        for target in bits(goal & ~own):
            far, taken = distances(target), others >> target & 1
            pairs += [(taken, far[site], 1 << site | 1 << target) for site in outside]
        left = paired = 0
        for _, steps, pair in sorted(pairs):
            if not pair & paired:
                paired |= pair
                left += steps * (STEP + steps) + STEP // 2
        return left


def _moved(own: int, move: Move) -> int:
    return own ^ 1 << move.path[0] ^ 1 << move.path[-1]


def _promise(way: Way) -> int:
    return way[0] + way[1]
