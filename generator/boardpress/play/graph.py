"""Solves a small game whole, by retrograde analysis.

Every position that play can reach is listed, and then judged backwards from the ends. Cycles, passes and
extra turns need no special care. A position that is never decided is a draw, because neither side can force
the game to a win.
"""

from array import array
from collections import Counter, deque
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, count, repeat
from random import Random

from boardpress.budget import Budget, Spent
from boardpress.play.numbering import Numbering, key_bytes
from boardpress.play.proof import (
    MOST_BYTES,
    POSITION_WORK,
    Verdict,
    in_time,
    listing_work,
    position_bytes,
    winner_of,
)
from boardpress.rules.base import Rules
from boardpress.rules.match import STOPS
from boardpress.rules.model import Position

NODE_BYTES, EDGE_BYTES = 18, 8  # in the Graph's arrays, for each position and each move
OPEN, NO_EDGE = 2**8 - 1, 2**32 - 1
BATCH = 4000  # work; numbering many positions at once is quicker than numbering each alone
SATURATED = 5  # visits to each position, by which the walks have seen enough
WALK = 200  # moves of a random walk, at most


class Graph:
    """Raises Spent as soon as it is plain that the game does not fit the budget or the memory.

    All that is known of a position stands under its number in arrays, which take far less memory than lists.
    Each move is an edge, and the edges are counted in the order of the positions that they come from.
    """

    def __init__(self, rules: Rules, budget: Budget) -> None:
        self.rules = rules
        self.numbers = Numbering(rules)
        self._turns, self._winners = bytearray(), bytearray()
        self._untried = array("I")  # how many moves are not yet known to lose
        targets = self._explore(budget)
        self._distances = array("I", [0]) * len(self.numbers)
        self._judge_backwards(targets)

    def __contains__(self, position: Position) -> bool:
        return self.numbers.find(position) is not None

    def verdict(self, position: Position) -> Verdict | None:
        if (number := self.numbers.find(position)) is None:
            return None
        winner, within = self._winners[number], self._distances[number]
        if winner == OPEN:
            return Verdict(None) if self._stops_are_draws else None
        return Verdict(winner, within) if in_time(self.rules, within, self.numbers) else None

    @cached_property
    def _stops_are_draws(self) -> bool:
        """Going round in circles is a draw only if stopping play never makes a winner.

        Where the score decides a stopped game, as in Oware, an undecided position therefore stays unknown.
        """
        rules = self.rules
        if not rules.can_cycle and not any(map(rules.gains, self.numbers)):
            return True
        return not any(rules.stopped(position, why).winner for position in self.numbers for why in STOPS)

    def _explore(self, budget: Budget) -> "array[int]":
        """Returns where each edge leads. Only the positions that wait for their turn are kept whole."""
        waiting, targets = deque([self.rules.start]), array("I")
        self.numbers.add([self.rules.start])
        while waiting:
            reached, known = self._expand(waiting, budget), len(self.numbers)
            numbers = self.numbers.add(reached)
            targets.fromlist(numbers)
            by_number = dict(zip(numbers, reached))
            waiting += map(by_number.__getitem__, range(known, len(self.numbers)))
            is_hopeless = POSITION_WORK * len(waiting) > budget.left
            if is_hopeless or self._bytes(len(waiting), len(targets)) > MOST_BYTES:
                raise Spent
        return targets

    def _bytes(self, waiting: int, edges: int) -> int:
        in_arrays = len(self.numbers) * NODE_BYTES + edges * EDGE_BYTES
        return in_arrays + self.numbers.bytes_used + waiting * position_bytes(self.rules)

    def _expand(self, waiting: deque[Position], budget: Budget) -> list[Position]:
        """Takes a batch of the waiting positions, and returns what each of their moves leads to."""
        moves_of, play, reached = self.rules.moves, self.rules.play, []
        work, most = 0, min(BATCH, budget.left)
        while waiting and work <= most:
            position = waiting.popleft()
            moves = moves_of(position)
            for move in moves:
                reached.append(play(position, move))
            winner = None if moves else winner_of(self.rules, position)
            self._winners.append(OPEN if winner is None else winner)
            self._turns.append(position.turn)
            self._untried.append(len(moves))
            work += listing_work(moves)
        budget.spend(work)
        return reached

    def _judge_backwards(self, targets: "array[int]") -> None:
        """Nearest ends come first, so a win has the distance of its quickest move, a loss of its slowest."""
        winners, distances, untried, turns = self._winners, self._distances, self._untried, self._turns
        sources = array("I", chain.from_iterable(map(repeat, count(), untried)))
        last_edge, earlier_edge = _linked(targets, len(turns))
        decided = array("I", (number for number, winner in enumerate(winners) if winner != OPEN))
        for number in decided:
            winner, edge = winners[number], last_edge[number]
            while edge != NO_EDGE:
                parent, edge = sources[edge], earlier_edge[edge]
                if winners[parent] == OPEN:
                    untried[parent] -= 1
                    if turns[parent] == winner or not untried[parent]:
                        winners[parent], distances[parent] = winner, distances[number] + 1
                        decided.append(parent)


def _linked(edges: "array[int]", positions: int) -> tuple["array[int]", "array[int]"]:
    """Links the edges into each position: returns the last of them, and for each edge the one before it.

    To save memory, the second array is `edges` itself, whose targets are overwritten.
    """
    last_edge = array("I", [NO_EDGE]) * positions
    for edge, target in enumerate(edges):
        edges[edge] = last_edge[target]
        last_edge[target] = edge
    return last_edge, edges


def may_fit(rules: Rules, work: int, budget: Budget) -> bool:
    """A cheap guess at whether that much work, and the memory, are enough for the Graph.

    Random walks estimate the number of positions from how often they meet the same ones again.
    """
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
    has_room = positions * (key_bytes(rules) + NODE_BYTES) <= MOST_BYTES
    return has_room and positions * budget.used <= work * steps


def _walk(rules: Rules, rng: Random, budget: Budget) -> Iterator[Position]:
    position = rules.start
    for _ in range(WALK):
        yield position
        moves = rules.moves(position)
        budget.note(listing_work(moves))
        if not moves:
            return
        position = rules.play(position, rng.choice(moves))


def _at_least(met: Counter[Position]) -> float:
    """Chao's lower bound on the number of positions, from those that one walk met and those that two met."""
    times = Counter(met.values())
    return max(1, len(met) + times[1] * (times[1] - 1) / (2 * times[2] + 2))
