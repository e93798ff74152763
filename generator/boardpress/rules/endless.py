"""The rules against endless games. They need the history, which a position does not have."""

from collections import Counter

from boardpress.rules.base import QUIET_MOVES, Rules
from boardpress.rules.halma import Halma
from boardpress.rules.model import Outcome, Position

REASONS = ("repetition", "no progress")


class Referee:
    """Watches one game, position by position."""

    def __init__(self, rules: Rules, start: Position) -> None:
        self._rules = rules
        self._seen = Counter([start])
        self._quiet = 0
        self._pieces = sum(rules.counts(start))
        self._most_home = rules.home(start) if isinstance(rules, Halma) else []
        self.progressed = False

    def watch(self, position: Position) -> Outcome | None:
        """The result, if play has to stop at this position."""
        rules = self._rules
        if isinstance(rules, Halma):
            # A piece that leaves the goal and comes back is no new arrival.
            most_home = list(map(max, self._most_home, rules.home(position)))
            progress, self._most_home = most_home != self._most_home, most_home
            if not any(most_home):
                return None
        elif rules.can_cycle:
            pieces = sum(rules.counts(position))
            progress, self._pieces = pieces != self._pieces, pieces
            self._seen[position] += 1
            if self._seen[position] == 3:
                return rules.stopped(position, "repetition")
        else:
            return None
        self.progressed |= progress
        self._quiet = 0 if progress else self._quiet + 1
        return (
            rules.stopped(position, "no progress")
            if self._quiet >= QUIET_MOVES * len(rules.players)
            else None
        )
