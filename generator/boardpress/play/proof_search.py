"""Proves a result by depth-first search, to find an early win or to finish a small game.

The winner needs only one good move at each turn, so this search reaches further than the Graph.
"""

from collections import defaultdict
from contextlib import suppress

from boardpress.budget import Budget, Spent
from boardpress.play.numbering import ENTRY_BYTES
from boardpress.play.proof import (
    MOST_BYTES,
    Verdict,
    in_time,
    listing_work,
    position_bytes,
    quiet_limit,
    winner_of,
)
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Position

DEEPEST = 300  # two calls each, which is inside Python's limit on recursion
EARLY_SHARE = 0.25  # of the work


class WinSearch:
    """Whether one side can force a win."""

    def __init__(self, rules: Rules, side: int, room: Budget) -> None:
        """`room` bounds the number of positions that are kept, for both sides together."""
        self.rules, self.side, self._room = rules, side, room
        # Whether it can, and the number of moves after which that is plain.
        self.settled: dict[Position, tuple[bool, int]] = {}
        self.tried: dict[Position, int] = {}  # the depth to which a position was searched in vain
        # How often each move has worked. Such a move often works again, so it is tried first.
        self._merits = [defaultdict[Move, int](int) for _ in rules.players]

    def search(self, position: Position, depth: int, budget: Budget) -> tuple[bool, int] | None:
        if found := self.settled.get(position):
            return found
        if self.tried.get(position, -1) >= depth:
            return None
        if position not in self.tried:
            self._room.spend(1)
        if found := self._look(position, depth, budget):
            # A cycle may have settled it meanwhile, and other plans count on that length.
            return self.settled.setdefault(position, found)
        self.tried[position] = depth
        return None

    def _look(self, position: Position, depth: int, budget: Budget) -> tuple[bool, int] | None:
        rules, attacking = self.rules, position.turn == self.side
        moves = rules.moves(position)
        budget.spend(listing_work(moves))
        if not moves:
            return winner_of(rules, position) == self.side, 0
        if not depth:
            return None
        merits = self._merits[position.turn]
        moves = sorted(moves, key=merits.__getitem__, reverse=True)
        steps = [(move, rules.play(position, move)) for move in moves]
        for _, after in steps:
            if (found := self.settled.get(after)) and found[0] == attacking:
                return attacking, found[1] + 1
        longest, unsure = 0, False
        for move, after in steps:
            found = self.search(after, depth - 1, budget)
            wins = found is not None and found[0]
            if wins == attacking:  # so the defender needs only a move that is not known to lose
                merits[move] += 1
                return found and (attacking, found[1] + 1)
            if found:
                longest = max(longest, found[1])
            else:
                unsure = True
        return None if unsure else (not attacking, longest + 1)


class ProofSearch:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        room = Budget(MOST_BYTES // (position_bytes(rules) + 2 * ENTRY_BYTES))  # it may be in both tables
        self._searches = [WinSearch(rules, side, room) for side in range(len(rules.players))]

    @property
    def positions(self) -> int:
        return max(len(search.settled.keys() | search.tried.keys()) for search in self._searches)

    def verdict(self, position: Position) -> Verdict | None:
        """What is proved so far. It is a draw if each side can hold the other off to the game's own end."""
        held = 0
        for search in self._searches:
            found = search.settled.get(position)
            if found and in_time(self.rules, found[1], search.settled):
                if found[0]:
                    return Verdict(search.side, found[1])
                held += 1
        return Verdict(None) if held == len(self._searches) else None

    def prove(self, position: Position, budget: Budget) -> None:
        """Searches first for an early win, one move deeper each time, and then to the end of the game."""
        deepest = quiet_limit(self.rules) if self.rules.can_cycle else DEEPEST
        early = budget.part(1 if self.rules.can_cycle else EARLY_SHARE)
        with suppress(Spent):
            for depth in range(1, deepest):
                self._search_all(position, depth, early)
        with suppress(Spent):
            self._search_all(position, deepest, budget)

    def _search_all(self, position: Position, depth: int, budget: Budget) -> None:
        for search in self._searches:
            if not self.verdict(position):
                search.search(position, depth, budget)
