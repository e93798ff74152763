"""Proves a result depth first. It needs one good move at each turn, so it reaches further than the Graph."""

from collections import Counter
from contextlib import suppress

from boardpress.budget import Budget, Spent
from boardpress.play.graph import MOST_BYTES, bytes_each
from boardpress.play.proof import MOVE_WORK, POSITION_WORK, Verdict, in_time, quiet_limit, winner_of
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Position

DEEPEST = 300  # two calls each, which is inside Python's limit on recursion
EARLY_SHARE = 0.25  # of the work


class Attack:
    """Whether one side can force a win."""

    def __init__(self, rules: Rules, side: int) -> None:
        self.rules, self.side = rules, side
        # Whether it can, and within how many moves the side that is right shows it.
        self.settled: dict[Position, tuple[bool, int]] = {}
        self.tried: dict[Position, int] = {}  # in vain, to that depth
        self._merits = [Counter[Move]() for _ in rules.players]  # a move that worked often works again
        self._most = MOST_BYTES // bytes_each(rules) // len(rules.players)

    def search(self, position: Position, depth: int, budget: Budget) -> tuple[bool, int] | None:
        if found := self.settled.get(position):
            return found
        if self.tried.get(position, -1) >= depth:
            return None
        if len(self.settled) + len(self.tried) > self._most:
            raise Spent
        if found := self._look(position, depth, budget):
            # A cycle may have settled it meanwhile, and other plans count on that length.
            return self.settled.setdefault(position, found)
        self.tried[position] = depth
        return None

    def _look(self, position: Position, depth: int, budget: Budget) -> tuple[bool, int] | None:
        rules, attacking = self.rules, position.turn == self.side
        moves = rules.moves(position)
        budget.spend(POSITION_WORK + MOVE_WORK * len(moves))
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
        self._attacks = [Attack(rules, side) for side in range(len(rules.players))]

    @property
    def positions(self) -> int:
        return max(len(attack.settled.keys() | attack.tried.keys()) for attack in self._attacks)

    def verdict(self, position: Position) -> Verdict | None:
        """What is proved so far. It is a draw if each side can hold the other off to the game's own end."""
        held = 0
        for attack in self._attacks:
            found = attack.settled.get(position)
            if found and in_time(self.rules, found[1], attack.settled):
                if found[0]:
                    return Verdict(attack.side, found[1])
                held += 1
        return Verdict(None) if held == len(self._attacks) else None

    def prove(self, position: Position, budget: Budget) -> None:
        """First for an early win, one move deeper each time, and then to the end."""
        deepest = quiet_limit(self.rules) if self.rules.can_cycle else DEEPEST
        early = budget.part(1 if self.rules.can_cycle else EARLY_SHARE)
        with suppress(Spent):
            for depth in range(1, deepest):
                self._search(position, depth, early)
        with suppress(Spent):
            self._search(position, deepest, budget)

    def _search(self, position: Position, depth: int, budget: Budget) -> None:
        for attack in self._attacks:
            if not self.verdict(position):
                attack.search(position, depth, budget)
