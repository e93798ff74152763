"""What a family tells the computer player."""

from collections.abc import Sequence
from random import Random
from typing import Generic, TypeVar

from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Outcome, Position

R = TypeVar("R", bound=Rules)


class Strategy(Generic[R]):
    """Unless a family overrides it, it values what the game counts.

    All worths are whole numbers, so that they are the same on every machine.
    """

    sorts = False  # `candidates` puts the best first, so the search keeps that order

    def __init__(self, rules: R) -> None:
        self.rules = rules
        # The work of looking at one position, in microseconds of an ordinary laptop.
        self.cost = 8 + len(rules.board.sites) // 4

    def worth(self, position: Position, player: int) -> int:
        """How well `player` stands, whoever is to move. Well under a million, either way."""
        scores = list(self.rules.scores(position))
        return 100 * (scores.pop(player) - max(scores, default=0))

    def ending(self, position: Position) -> Outcome | None:
        """The outcome of a position at the search's horizon. It may overlook one that is slow to find."""
        return self.rules.outcome(position)

    def candidates(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves worth a thought, at least one."""
        return moves

    def forcing(self, position: Position) -> Sequence[Move]:
        """Moves to play out before a position is judged, such as captures. They must run out soon."""
        return ()

    def plan(self, position: Position, moves: Sequence[Move], work: int, rng: Random) -> Move | None:
        """One of `moves`, from a search of the family's own within about that work. None: the usual one."""
        return None
