"""Chains and double-dealing. What is still to be won depends on the lines alone, so the search is its own."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from boardpress.budget import Budget, Spent
from boardpress.families.boxes.rules import Boxes
from boardpress.geometry.board import bits
from boardpress.rules.model import Move, Position
from boardpress.rules.strategy import Strategy

MOST_SAFE = 24  # with more safe lines than these, no search sees the end


class BoxesStrategy(Strategy[Boxes]):
    def __init__(self, rules: Boxes) -> None:
        super().__init__(rules)
        self.cost = 4 + len(rules.sides) // 2

    def worth(self, position: Position, player: int) -> int:
        lines = position.pieces[2]
        offered = sum((sides & ~lines).bit_count() == 1 for sides in self.rules.sides.values())
        return super().worth(position, player) + (90 if position.turn == player else -90) * offered

    def plan(self, position: Position, moves: Sequence[Move], work: int, rng: Random) -> Move | None:
        by_line = {1 << move.path[0]: move for move in moves}
        undrawn = self.rules.playable & ~position.pieces[2]
        search = EndgameSearch(self.rules, work // self.cost)
        lines = search.choices(undrawn)
        rng.shuffle(lines)
        best = (search.taking(undrawn) or lines)[0]
        if len(self.rules.safe(position, moves)) <= MOST_SAFE:
            with suppress(Spent):
                best = search.best(undrawn, lines)
                search.widen()
                best = search.best(undrawn, [best, *search.choices(undrawn)])
        return by_line.get(best)


class EndgameSearch:
    """A search to the last line. Lines are bits, and a box is the mask of its sides."""

    def __init__(self, rules: Boxes, positions: int) -> None:
        self._boxes = list(rules.sides.values())
        self._beside = {1 << line: [sides for _, sides in boxes] for line, boxes in rules.beside.items()}
        self._budget = Budget(positions)
        self._wide = False
        self._values = {0: 0}

    def widen(self) -> None:
        """From now on, try every sacrifice. At first only the smallest count, once nothing is safe."""
        self._wide, self._values = True, {0: 0}

    def best(self, undrawn: int, lines: list[int]) -> int:
        return max(lines, key=lambda line: self._gain(undrawn, line)) if len(lines) > 1 else lines[0]

    def _gain(self, undrawn: int, line: int) -> int:
        """How many more of the open boxes one gets than the other side, by drawing this line."""
        won, rest = [box & undrawn for box in self._beside[line]].count(line), undrawn ^ line
        if (value := self._values.get(rest)) is None:
            self._budget.spend(1)
            value = self._values[rest] = max([self._gain(rest, reply) for reply in self.choices(rest)])
        return won + value if won else -value

    def choices(self, undrawn: int) -> list[int]:
        if taking := self.taking(undrawn):
            return taking
        risky = 0
        for box in self._boxes:
            if (box & undrawn).bit_count() == 2:
                risky |= box & undrawn
        safe = [1 << line for line in bits(undrawn & ~risky)]
        if safe and not self._wide:
            return safe
        chains = self._chains(undrawn, risky)
        if self._wide:
            return safe + [line for _, _, line in chains]
        shortest = {is_loop: line for _, is_loop, line in sorted(chains, reverse=True)}
        return list(shortest.values())

    def taking(self, undrawn: int) -> list[int]:
        """A line that wins a box; then, if only they are on offer, one that declines the last two or four."""
        offers = []
        for box in self._boxes:
            if (line := box & undrawn).bit_count() == 1:
                run, end = self._follow(undrawn, box, line)
                is_shut = (end & undrawn).bit_count() == 1
                if len(run) != 2 + is_shut:
                    return [line]
                offers.append(run)
        if not offers:
            return []
        # Declining two is cheaper than declining four, so the four are taken first.
        return [max(offers, key=len)[0], min(offers, key=len)[1]]

    def _chains(self, undrawn: int, risky: int) -> list[tuple[int, bool, int]]:
        """Each chain's number of boxes, whether it is a loop, and the line to open it with."""
        chains = []
        for box in self._boxes:
            if box & risky and (sides := box & undrawn).bit_count() == 2:
                first = sides & -sides
                run, end = self._follow(undrawn, box, first)
                if end != box:
                    run = run[::-1] + self._follow(undrawn, box, sides ^ first)[0]
                risky &= ~sum(run)
                # Two boxes that are opened in the middle cannot be declined.
                chains.append((len(run) - (end != box), end == box, run[1]))
        return chains

    def _follow(self, undrawn: int, start: int, line: int) -> tuple[list[int], int]:
        """The lines from a box on through boxes with two open sides, and the box that ends them, or 0."""
        run, box = [line], start
        while True:
            box = sum(self._beside[line]) - box
            if box == start or (box & undrawn).bit_count() != 2:
                return run, box
            line ^= box & undrawn
            run.append(line)
