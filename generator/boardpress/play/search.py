"""Alpha-beta search with iterative deepening, which goes on until its work is spent.

It remembers positions in a transposition table, and tries their best move first. Unless the strategy sorts
the moves, those that caused cutoffs come next. Late moves are searched less deeply unless they turn out
well, and at the horizon a quiescence search plays out the strategy's forcing moves.

One player is set against all the others, so extra turns, six players and solitaires are no special case.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from boardpress.budget import Budget, Spent
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.strategy import Strategy

WON = 10_000_000  # less the moves that it takes
DEEPEST = 80
DECIDED = WON - 2 * DEEPEST
FULLY_SEARCHED = 3  # moves of a position; the later ones get a shallower look first

Entry = tuple[int, int, int, Move]  # depth, least and most that the position is worth, best move


class Search:
    def __init__(self, strategy: Strategy[Any], match: Match, work: int) -> None:
        self._strategy, self._match = strategy, match
        self._rules = strategy.rules
        self._me = match.position.turn
        self.budget = Budget(max(work // strategy.cost, 1))  # in positions
        self._may_stop = match.may_stop(DEEPEST // 4)
        self._table: dict[Position, Entry] = {}
        self._cutoffs: dict[Move, int] = defaultdict(int)
        self._reached_horizon = False

    def best(self, moves: Sequence[Move]) -> Move:
        """Of moves that are equally good, it returns the earliest."""
        order = list(moves)
        with suppress(Spent):
            for depth in range(1, DEEPEST):
                self._reached_horizon = False
                if abs(self._search_root(order, depth)) > DECIDED or not self._reached_horizon:
                    break
        return order[0]

    def _search_root(self, order: list[Move], depth: int) -> int:
        """Each better move goes to the front at once, so that an unfinished round still counts."""
        best = -WON
        for n, move in enumerate(order[:]):
            after = self._rules.play(self._match.position, move)
            if n and self._value(after, depth - 1, 1, best, best + 1) <= best:
                continue
            if (value := self._value(after, depth - 1, 1, best, WON)) > best:
                best = value
                order.insert(0, order.pop(n))
        return best

    def _value(self, position: Position, depth: int, ply: int, low: int, high: int) -> int:
        """The worth for the searching player. At or beyond `low` or `high`, it is only a bound."""
        self.budget.spend(1)
        if self._may_stop and (stop := self._match.stop_ahead(position, ply)):
            return self._result(self._rules.outcome(position) or stop, ply)
        if depth <= 0 or ply >= DEEPEST:
            return self._quiet_value(position, ply, low, high)
        first = None
        if entry := self._table.get(position):
            searched, least, most, first = entry
            if searched >= depth and (least >= high or most <= low or least == most):
                self._reached_horizon |= searched > depth
                return most if most <= low else least
        moves = self._rules.moves(position)
        if not moves:
            return self._result(self._rules.outcome(position), ply)
        value, move = self._best_of(position, self._ordered(position, moves, first), depth, ply, low, high)
        self._table[position] = depth, value if value > low else -WON, value if value < high else WON, move
        return value

    def _ordered(self, position: Position, moves: Sequence[Move], first: Move | None) -> Sequence[Move]:
        moves = self._strategy.candidates(position, moves)
        if not self._strategy.sorts:
            moves = sorted(moves, key=self._cutoffs.__getitem__, reverse=True)
        if first is None or first == moves[0]:
            return moves
        return [first, *[move for move in moves if move != first]]

    def _best_of(
        self, position: Position, moves: Sequence[Move], depth: int, ply: int, low: int, high: int
    ) -> tuple[int, Move]:
        play, value_of, mine = self._rules.play, self._value, position.turn == self._me
        best, choice = -WON if mine else WON, moves[0]
        onward = depth if len(moves) == 1 else depth - 1  # a forced move costs no depth
        for n, move in enumerate(moves):
            after = play(position, move)
            if n >= FULLY_SEARCHED and depth > 2:
                edge = low if mine else high - 1
                value = value_of(after, onward - 1, ply + 1, edge, edge + 1)
                if (value > low) if mine else (value < high):
                    value = value_of(after, onward, ply + 1, low, high)
            else:
                value = value_of(after, onward, ply + 1, low, high)
            if (value > best) if mine else (value < best):
                best, choice = value, move
                if mine and value > low:
                    low = value
                elif not mine and value < high:
                    high = value
                if low >= high:
                    self._cutoffs[move] += depth * depth
                    break
        return best, choice

    def _quiet_value(self, position: Position, ply: int, low: int, high: int) -> int:
        """The worth once the forcing moves have been played, by whoever gains from them."""
        strategy = self._strategy
        if outcome := strategy.ending(position):
            return self._result(outcome, ply)
        self._reached_horizon = True
        best, mine = strategy.worth(position, self._me), position.turn == self._me
        if ((best >= high) if mine else (best <= low)) or ply >= 2 * DEEPEST:
            return best
        for move in strategy.forcing(position):
            low, high = (max(low, best), high) if mine else (low, min(high, best))
            if low >= high:
                break
            value = self._value(self._rules.play(position, move), 0, ply + 1, low, high)
            best = max(best, value) if mine else min(best, value)
        return best

    def _result(self, outcome: Outcome | None, ply: int) -> int:
        players = self._rules.players
        winner = outcome.winner if outcome else None
        if winner is None and len(players) > 1:
            return 0
        return WON - ply if winner == players[self._me] else ply - WON
