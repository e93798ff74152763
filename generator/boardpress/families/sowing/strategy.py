"""Fill the store, and keep small heaps that can be sown without feeding the other side."""

from collections.abc import Sequence

from boardpress.families.sowing.rules import Sowing
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.seeds import FIELD, FULL
from boardpress.rules.strategy import Strategy

# A seed's worth in the store and on the own row, and how much more if its pit cannot feed the other row.
STORED, ON_ROW, KEPT = 16, 3, 15
CHOICE, TO_MOVE = 8, 4  # the worth of a pit that can be sown, and of the turn
OUT_OF_REACH = 4000  # more than half of all seeds are stored
TOP = FIELD - 1  # the highest bit of a field, which seeds never fill


class SowingStrategy(Strategy[Sowing]):
    """All pits are compared with a limit at once: adding its complement carries into a field's top bit."""

    sorts = True

    def __init__(self, rules: Sowing) -> None:
        super().__init__(rules)
        self.cost = 7
        self._half = sum(rules.counts(rules.start)) // 2
        self._stores = [store * FIELD for store in rules.stores]
        self._again = rules.options["extra_turn"]
        ways = {pit * FIELD: row[-1] - pit for row in rules.board.rows for pit in row[:-1]}  # to the store
        self._rows = [sum(FULL << pit * FIELD for pit in row[:-1]) for row in rules.board.rows]
        self._tops = sum(1 << shift + TOP for shift in ways)
        self._above_none = sum((FULL >> 1) << shift for shift in ways)
        self._above_way = sum((FULL >> 1) - way << shift for shift, way in ways.items())

    def worth(self, position: Position, player: int) -> int:
        (seeds,), turn, _ = position
        south, north = seeds >> self._stores[0] & FULL, seeds >> self._stores[1]
        lead = STORED * (south - north) + (-TO_MOVE if turn else TO_MOVE)
        if south > self._half or north > self._half:
            lead += OUT_OF_REACH if south > north else -OUT_OF_REACH
        else:
            lead += self._lead_in_pits(seeds)
        return -lead if player else lead

    def _lead_in_pits(self, seeds: int) -> int:
        """The fields of a number add up to its remainder by FULL."""
        (south, north), tops = self._rows, self._tops
        filled, feeding = seeds + self._above_none & tops, seeds + self._above_way & tops
        kept = seeds & ~(feeding - (feeding >> TOP))
        return (
            ON_ROW * ((seeds & south) % FULL - (seeds & north) % FULL)
            + KEPT * ((kept & south) % FULL - (kept & north) % FULL)
            + CHOICE * ((filled & south).bit_count() - (filled & north).bit_count())
        )

    def ending(self, position: Position) -> Outcome | None:
        return None  # a finished game has all seeds in the stores, so `worth` tells who has won

    def candidates(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves that earn another turn come first, and the others follow from the store backwards."""
        (seeds,), turn, _ = position
        store, again, others = self.rules.stores[turn], [], []
        for move in sorted(moves, reverse=True):
            pit = move.path[0]
            if self._again and pit + (seeds >> pit * FIELD & FULL) == store:
                again.append(move)
            else:
                others.append(move)
        return again + others
