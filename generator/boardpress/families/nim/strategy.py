"""Bouton's rule for a strong player. A weaker one only knows that equal rows can be copied."""

from collections.abc import Sequence
from random import Random

from boardpress.families.nim.rules import Nim
from boardpress.rules.model import Move, Position
from boardpress.rules.strategy import Strategy

EXPERT = 100_000  # the work from which it knows the rule


class NimStrategy(Strategy[Nim]):
    def __init__(self, rules: Nim) -> None:
        super().__init__(rules)
        self.cost = 2 + len(rules.board.rows)

    def worth(self, position: Position, player: int) -> int:
        heaps = sorted(filter(None, self.rules.heaps(position)))
        if heaps[::2] != heaps[1::2] and heaps[-1] > 1:
            return 0
        return -100 if self.rules.is_lost(position) == (position.turn == player) else 100

    def plan(self, position: Position, moves: Sequence[Move], work: int, rng: Random) -> Move | None:
        if work < EXPERT:
            return None
        winning = (move for move in moves if self.rules.is_lost(self.rules.play(position, move)))
        return next(winning, None) or min(moves, key=lambda move: self._simplifies(position, move))

    def _simplifies(self, position: Position, move: Move) -> tuple[int, int]:
        """Whoever is lost leaves as much as possible to go wrong."""
        return move.taken.bit_count(), self.rules.heaps(self.rules.play(position, move)).count(0)
