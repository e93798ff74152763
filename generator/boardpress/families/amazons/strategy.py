"""Territory: a site belongs to the side that gets there first."""

from boardpress.families.amazons.rules import Amazons
from boardpress.geometry.board import mask
from boardpress.rules.model import Outcome, Position
from boardpress.rules.strategy import Strategy


class AmazonsStrategy(Strategy[Amazons]):
    def __init__(self, rules: Amazons) -> None:
        super().__init__(rules)
        rows = rules.board.rows
        self.cost = 12 + 2 * len(rules.board.sites) // 3
        self._width = width = len(rows[0])
        self._not_first, self._not_last = (~mask(row[end] for row in rows) for end in (0, -1))
        # For each pair of directions: the shift, and where a step up or down the bits may end.
        self._axes = [
            (1, self._not_first, self._not_last),
            (width - 1, self._not_last, self._not_first),
            (width, -1, -1),
            (width + 1, self._not_first, self._not_last),
        ]

    def worth(self, position: Position, player: int) -> int:
        own, enemy, free = position.pieces[player], position.pieces[1 - player], self.rules.free(position)
        mine, theirs = self._slides(own, free), self._slides(enemy, free)
        by_slides = self._lead(mine, theirs, free)
        by_steps = self._lead(self._around(own) & free, self._around(enemy) & free, free)
        tempo = 5 if position.turn == player else -5
        return 6 * by_slides + 4 * by_steps + mine.bit_count() - theirs.bit_count() + tempo

    def ending(self, position: Position) -> Outcome | None:
        if self._around(position.pieces[position.turn]) & self.rules.free(position):
            return None
        return self.rules.outcome(position)

    def _around(self, sites: int) -> int:
        sites |= sites << 1 & self._not_first | sites >> 1 & self._not_last
        return sites | sites << self._width | sites >> self._width

    def _slides(self, amazons: int, free: int) -> int:
        reached = 0
        for shift, upwards, downwards in self._axes:
            front, room = amazons, free & upwards
            while front := front << shift & room:
                reached |= front
            front, room = amazons, free & downwards
            while front := front >> shift & room:
                reached |= front
        return reached

    def _lead(self, mine: int, theirs: int, free: int) -> int:
        """How many more sites the first side gets, if both spread from these a step at a time."""
        lead = 0
        while reached := mine | theirs:
            lead += mine.bit_count() - theirs.bit_count()
            free ^= reached
            mine, theirs = self._around(mine) & free, self._around(theirs) & free
        return lead
