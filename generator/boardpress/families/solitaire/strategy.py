"""Follow, jump by jump, as many of the most compact positions as the work allows."""

from collections.abc import Sequence
from random import Random

from boardpress.families.solitaire.rules import Solitaire
from boardpress.geometry.board import bits, mask
from boardpress.rules.model import Move, Position
from boardpress.rules.strategy import Strategy

Moments = tuple[int, int, int]  # the pegs' sums of x, of y and of squared distances from the origin
Way = tuple[int, int, Moments, Move]  # scatter, pegs, their moments, and the first move towards them


class SolitaireStrategy(Strategy[Solitaire]):
    def __init__(self, rules: Solitaire) -> None:
        super().__init__(rules)
        self.cost = 4 + len(rules.jumps) // 6
        self._tall = 3 if rules.board.staggered else 1  # a row's height squared, in columns
        self._jumps = [(sites, filled, self._change(move)) for sites, filled, move in rules.jumps]

    def worth(self, position: Position, player: int) -> int:
        (pegs,) = position.pieces
        count = pegs.bit_count()
        return -100 * count - 100 * self._scatter(count, *self._moments(pegs)) // max(count * count, 1)

    def plan(self, position: Position, moves: Sequence[Move], work: int, rng: Random) -> Move:
        count = position.pieces[0].bit_count() - 1
        ways: list[Way] = []
        for move in moves:
            (pegs,) = self.rules.play(position, move).pieces
            moments = self._moments(pegs)
            ways.append((self._scatter(count, *moments), pegs, moments, move))
        while True:
            ways.sort(key=lambda way: way[0])
            del ways[max(work // (self.cost * count), 1) :]
            work -= self.cost * len(ways)
            count -= 1
            if not (onward := self._onward(ways, count)):
                return ways[0][3]
            ways = onward

    def _onward(self, ways: list[Way], count: int) -> list[Way]:
        found: dict[int, Way] = {}
        for _, pegs, (x, y, squares), first in ways:
            for sites, filled, change in self._jumps:
                if pegs & sites == filled and (after := pegs ^ sites) not in found:
                    moments = x + change[0], y + change[1], squares + change[2]
                    found[after] = self._scatter(count, *moments), after, moments, first
        return list(found.values())

    def _scatter(self, count: int, x: int, y: int, squares: int) -> int:
        """The sum of the squared distances between any two pegs."""
        return count * squares - x * x - self._tall * y * y

    def _moments(self, pegs: int) -> Moments:
        coords = [self.rules.board.sites[site].coord for site in bits(pegs)]
        squares = sum(x * x + self._tall * y * y for x, y in coords)
        return sum(x for x, _ in coords), sum(y for _, y in coords), squares

    def _change(self, move: Move) -> list[int]:
        come, gone = self._moments(1 << move.path[1]), self._moments(mask(move.path[:1]) | move.taken)
        return [plus - minus for plus, minus in zip(come, gone)]
