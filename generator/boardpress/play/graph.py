"""Solves a small game whole: every position that play can reach, judged backwards from the ends."""

from array import array
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from random import Random
from sys import getsizeof

from boardpress.budget import Budget, Spent
from boardpress.play.proof import MOVE_WORK, POSITION_WORK, Verdict, in_time, winner_of
from boardpress.rules.base import Rules
from boardpress.rules.match import STOPS
from boardpress.rules.model import Position

MOST_BYTES = 430_000_000
NODE_BYTES, EDGE_BYTES = 160, 9  # of the tables, beside the position itself
OPEN = NO_EDGE = -1
SATURATED = 5  # visits to each position, by which the walks have seen enough
WALK = 200  # moves of a random walk, at most


class Graph:
    """Raises Spent if the game does not fit the budget or the memory."""

    def __init__(self, rules: Rules, budget: Budget) -> None:
        self.rules = rules
        self.numbers = {rules.start: 0}
        # The moves into each position are a linked list, in arrays, which take a fraction of lists' memory.
        self._last_edge, self._earlier_edge, self._source = array("i", [NO_EDGE]), array("i"), array("i")
        self._untried: list[int] = []  # moves that are not yet known to lose
        self._explore(budget)
        self._winners = [OPEN] * len(self.numbers)
        self._distances = [0] * len(self.numbers)
        self._judge_backwards()

    def verdict(self, position: Position) -> Verdict | None:
        number = self.numbers[position]
        winner, within = self._winners[number], self._distances[number]
        if winner == OPEN:
            return Verdict(None) if self._stops_are_draws else None
        return Verdict(winner, within) if in_time(self.rules, within, self.numbers) else None

    @cached_property
    def _stops_are_draws(self) -> bool:
        """Where stopping play can make a winner, a side may win by going round in circles."""
        rules = self.rules
        if not rules.can_cycle and not any(map(rules.gains, self.numbers)):
            return True
        return not any(rules.stopped(position, why).winner for position in self.numbers for why in STOPS)

    def _explore(self, budget: Budget) -> None:
        moves_of, play = self.rules.moves, self.rules.play
        numbers, positions, size = self.numbers, [self.rules.start], bytes_each(self.rules)
        last_edge, earlier_edge, source = self._last_edge, self._earlier_edge, self._source
        for parent, position in enumerate(positions):
            moves = moves_of(position)
            self._untried.append(len(moves))
            for move in moves:
                after = play(position, move)
                number = numbers.setdefault(after, len(positions))
                if number == len(positions):
                    positions.append(after)
                    last_edge.append(NO_EDGE)
                earlier_edge.append(last_edge[number])
                last_edge[number] = len(source)
                source.append(parent)
            budget.spend(POSITION_WORK + MOVE_WORK * len(moves))
            if len(positions) * size + len(source) * EDGE_BYTES > MOST_BYTES:
                raise Spent

    def _judge_backwards(self) -> None:
        """Nearest ends first, so a win's distance is that of its best move, and a loss's of its longest."""
        winners, distances, untried = self._winners, self._distances, self._untried
        turns = [position.turn for position in self.numbers]
        decided = []
        for position, number in self.numbers.items():
            if not untried[number] and (winner := winner_of(self.rules, position)) is not None:
                winners[number] = winner
                decided.append(number)
        for number in decided:
            winner, edge = winners[number], self._last_edge[number]
            while edge != NO_EDGE:
                parent, edge = self._source[edge], self._earlier_edge[edge]
                if winners[parent] == OPEN:
                    untried[parent] -= 1
                    if turns[parent] == winner or not untried[parent]:
                        winners[parent], distances[parent] = winner, distances[number] + 1
                        decided.append(parent)


def bytes_each(rules: Rules) -> int:
    """What a position takes in a table. A move makes about two new masks, and may renew the extras."""
    start = rules.start
    parts = (start, start.pieces, start.extra, *(part for part in start.extra if isinstance(part, tuple)))
    return NODE_BYTES + sum(map(getsizeof, parts)) + 2 * getsizeof(max(rules.playable, *start.pieces))


def may_fit(rules: Rules, work: int, budget: Budget) -> bool:
    """A cheap guess, from random walks, at whether that much work is enough for the Graph."""
    rng, met, steps = Random(0), Counter[Position](), 0
    estimates = []
    for share in (0.5, 1):
        while not steps or (budget.used < share * budget.work and steps < SATURATED * len(met)):
            walk = list(_walk(rules, rng, budget))
            met.update(set(walk))
            steps += len(walk)
        estimates.append(_at_least(met))
    # In a large game the estimate keeps growing with the sample, so it is still far too low.
    positions = estimates[1] * max(1, estimates[1] / estimates[0]) ** 2
    return positions * budget.used <= work * steps and positions * bytes_each(rules) <= MOST_BYTES


def _walk(rules: Rules, rng: Random, budget: Budget) -> Iterator[Position]:
    position = rules.start
    for _ in range(WALK):
        yield position
        moves = rules.moves(position)
        budget.note(POSITION_WORK + MOVE_WORK * len(moves))
        if not moves:
            return
        position = rules.play(position, rng.choice(moves))


def _at_least(met: Counter[Position]) -> float:
    """Chao's lower bound on the number of positions, from those that one walk met and those that two met."""
    times = Counter(met.values())
    return max(1, len(met) + times[1] * (times[1] - 1) / (2 * times[2] + 2))
