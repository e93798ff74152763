"""A snake is worth its length, and more while it can grow."""

from functools import lru_cache

from boardpress.families.snake.rules import Snake
from boardpress.geometry.board import bits
from boardpress.rules.model import Outcome, Position
from boardpress.rules.strategy import Strategy
from boardpress.rules.tables import flood, spread

IN_HAND = (45, 60, 68, 72)  # a piece's worth, by the free sites beside its snake; a placed one has 100


class SnakeStrategy(Strategy[Snake]):
    def __init__(self, rules: Snake) -> None:
        super().__init__(rules)
        self.cost = 6 + 3 * len(rules.board.sites) // 4
        self._groups = lru_cache(4096)(self._measured)

    def worth(self, position: Position, player: int) -> int:
        return self._promise(position, player) - self._promise(position, 1 - player)

    def ending(self, position: Position) -> Outcome | None:
        return None if self.rules.playable & ~sum(position.pieces) else self.rules.outcome(position)

    def _promise(self, position: Position, player: int) -> int:
        free = self.rules.playable & ~sum(position.pieces)
        groups = self._groups(position.pieces[player])
        growing = sorted((length, rim & free) for length, rim in groups if rim & free)
        finished = max((100 * length for length, _ in groups), default=0)
        # A side needs no more pieces than it has turns left.
        pieces = min(self.rules.in_hand(position, player)[0], (free.bit_count() + 1) // 2)
        if not growing or not pieces:
            return max(finished, 50 * pieces)
        length, rim = growing.pop()
        joining = sum((70 if other & rim else 30) * more for more, other in growing)
        room = min(rim.bit_count(), len(IN_HAND))
        return max(finished, 100 * length + joining + pieces * IN_HAND[room - 1] + 15 * room)

    def _measured(self, own: int) -> list[tuple[int, int]]:
        """Each group's rim, and a guess at its length: a snake can use only two of its dead ends."""
        near, groups = self.rules.board.neighbours, []
        while own:
            group = flood(own & -own, own, near)
            own ^= group
            ends = sum((near[site] & group).bit_count() == 1 for site in bits(group))
            groups.append((group.bit_count() - max(ends - 2, 0), spread(group, near)))
        return groups
