"""Exhaustive search for forced wins, within a fixed amount of work."""

from collections import Counter

from boardpress.budget import Budget
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Position


def cost(moves: int) -> int:
    """The work of looking at a position that has so many moves."""
    return 5 + moves // 8


class WinSearch:
    """Does `me` win within so many own turns, whatever the others do? A turn includes its extra moves.

    A game can also end on the reply to the last own turn. Readers differ on whether that counts
    as a win "within" those turns, so `late` says which is meant.
    """

    def __init__(self, rules: Rules, me: int, budget: Budget) -> None:
        self._rules = rules
        self._me = me
        self._budget = budget
        self._known: dict[tuple[Position, int, bool], bool] = {}
        self._decisive: dict[tuple[int, int], Move] = {}  # what settled the last such position is tried first

    def wins(self, position: Position, turns: int, late: bool) -> bool:
        if not turns and (position.turn == self._me or not late):
            outcome = self._rules.outcome(position)
            return outcome is not None and outcome.winner == self._rules.players[self._me]
        key = position, turns, late
        if key not in self._known:
            self._known[key] = self._search(position, turns, late)
        return self._known[key]

    def wins_by(self, position: Position, move: Move, turns: int, late: bool) -> bool:
        return self.wins(*self._after(position, move, turns), late)

    def _after(self, position: Position, move: Move, turns: int) -> tuple[Position, int]:
        after = self._rules.play(position, move)
        return after, turns - (position.turn == self._me != after.turn)

    def _search(self, position: Position, turns: int, late: bool) -> bool:
        moves, mine, ply = self._rules.moves(position), position.turn == self._me, (position.turn, turns)
        if not moves:
            return self.wins(position, 0, late=False)
        first, price = self._decisive.get(ply), cost(len(moves))
        for move in (first, *moves) if first in moves else moves:
            assert move is not None
            self._budget.spend(price)
            if self.wins_by(position, move, turns, late) == mine:
                self._decisive[ply] = move
                return mine
        return not mine

    def only_move(self, root: Position, turns: int, expected: Move | None = None) -> Move | None:
        """The one first move that wins in exactly so many turns, under either reading of a late win."""
        if expected and not self.wins_by(root, expected, turns, late=False):
            return None
        if turns > 1 and self.wins(root, turns - 1, late=True):
            return None
        moves, found = self._rules.moves(root), expected
        self._budget.spend(len(moves) * cost(len(moves)))
        for move in moves:
            if move != expected and self.wins_by(root, move, turns, late=True):
                if found:
                    return None
                found = move
        return found if found and self.wins_by(root, found, turns, late=False) else None

    def line(self, root: Position, first: Move, turns: int) -> tuple[Move, ...]:
        """The winning move, then the best defence and the quickest answers to it."""
        line = [first]
        position, turns = self._after(root, first, turns)
        while self._rules.moves(position):
            line.append(self._best(position, turns))
            position, turns = self._after(position, line[-1], turns)
        return tuple(line)

    def _best(self, position: Position, turns: int) -> Move:
        """The quickest way to win, or the defence that lasts longest and stops the plainest threats."""
        results = {move: self._after(position, move, turns) for move in self._rules.moves(position)}
        # A move that earns another uses up no turn.
        needs = {move: turns - left + self._turns_needed(at, left) for move, (at, left) in results.items()}
        if position.turn == self._me:
            return min(needs, key=needs.__getitem__)
        longest = max(needs.values())
        left = {move: self._threats(results[move][0], longest) for move in needs if needs[move] == longest}
        weights = Counter(threat for threats in left.values() for threat in threats)
        return min(left, key=lambda move: sum(weights[threat] for threat in left[move]))

    def _turns_needed(self, position: Position, most: int) -> int:
        return next((n for n in range(most + 1) if self.wins(position, n, late=False)), most + 1)

    def _threats(self, position: Position, turns: int) -> list[Move]:
        moves = self._rules.moves(position) if position.turn == self._me else ()
        self._budget.note(len(moves) * cost(len(moves)))
        return [move for move in moves if self.wins_by(position, move, turns, late=False)]
