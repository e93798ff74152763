"""The moves along a line depend on nothing else, so they are looked up by what stands on it."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import compress
from operator import itemgetter
from struct import Struct
from typing import Any

from boardpress.geometry.board import Line, bits, mask
from boardpress.rules.model import Move
from boardpress.rules.tables import Memo

OWN, ENEMY = 1, 2  # what stands on a site; 0 is nothing
LONGEST, MOST_SITES = 8, 128  # of a board that is small enough for patterns
UNKNOWN = object()  # for a pattern that play has not met yet
FIELD = 16  # bits for a pattern

Plan = tuple[tuple[int, int, bool], ...]  # from and to which place on a line, and whether that captures


def tables_for(lines: Sequence[Line], sites: int) -> "Patterns | Masks":
    small = sites <= MOST_SITES and len(lines) > 1 and max(map(len, lines)) <= LONGEST
    return (Patterns if small else Masks)(lines, sites)


class Views:
    """A view is one number that tells a side what stands where: `blank`, plus a share for each piece."""

    blank = 0
    own: Sequence[int]  # the shares, by site
    enemy: Sequence[int]

    def view(self, own: int, enemy: int) -> int:
        return self.blank + sum(self.own[n] for n in bits(own)) + sum(self.enemy[n] for n in bits(enemy))


class Masks(Views):
    """Works on any board. A view is the own pieces, and above them the enemy's."""

    def __init__(self, lines: Sequence[Line], sites: int) -> None:
        self.own = [1 << site for site in range(sites)]
        self.enemy = [bit << sites for bit in self.own]
        self._tables = [
            (mask(line) | mask(line) << sites, Memo(partial(self._along, line), 3**LONGEST)) for line in lines
        ]

    def _along(self, line: Line, view: int) -> tuple[Move, ...]:
        cells = [OWN if view & self.own[n] else ENEMY if view & self.enemy[n] else 0 for n in line]
        return _laid(_plan(cells), line)

    def moves(self, view: int) -> list[Move]:
        moves: list[Move] = []
        for line, known in self._tables:
            moves += known[view & line]
        return moves


class Patterns(Views):
    """Reads all lines of a small board at once, with tables that fit into the processor's cache.

    A view has a field for each line, with its pattern: a number in base 3, with a digit for each site and a
    leading 1 that tells the length.
    """

    def __init__(self, lines: Sequence[Line], sites: int) -> None:
        self.blank = sum(3 ** len(line) << n * FIELD for n, line in enumerate(lines))
        self.own = own = [0] * sites
        for n, line in enumerate(lines):
            for at, site in enumerate(line):
                own[site] += 3**at << n * FIELD
        self.enemy = [ENEMY * share for share in own]
        self._lines = lines
        self._numbers = tuple(range(len(lines)))
        self._fields = Struct(f"<{len(lines)}H")
        # The moves that a pattern gives on each line; empty if it gives none.
        self._by_pattern: list[Any] = [UNKNOWN] * (2 * 3**LONGEST)
        self._by_plan = cache(self._on_each_line)  # thousands of patterns come to a few hundred plans
        self._move = cache(Move)

    def moves(self, view: int) -> list[Move]:
        patterns = self._fields.unpack(view.to_bytes(self._fields.size, "little"))
        rows = itemgetter(*patterns)(self._by_pattern)
        moves: list[Move] = []
        try:
            for line in compress(self._numbers, rows):
                moves += rows[line][line]
        except TypeError:
            if UNKNOWN not in rows:
                raise
            for pattern, row in zip(patterns, rows):
                if row is UNKNOWN:
                    self._learn(pattern)
            return self.moves(view)
        return moves

    def _learn(self, pattern: int) -> None:
        rest, cells = pattern, []
        while rest > 1:
            rest, cell = divmod(rest, 3)
            cells.append(cell)
        self._by_pattern[pattern] = self._by_plan(_plan(cells), len(cells))

    def _on_each_line(self, plan: Plan, length: int) -> list[tuple[Move, ...]]:
        lines = self._lines if plan else ()
        return [_laid(plan, line, self._move) if len(line) == length else () for line in lines]


def _plan(cells: list[int]) -> Plan:
    far, plan = len(cells) - cells.count(0), []
    for at, cell in enumerate(cells):
        if cell == OWN:
            for end in (at - far, at + far):
                crossed = cells[at + 1 : end] if end > at else cells[end + 1 : at]
                if 0 <= end < len(cells) and cells[end] != OWN and ENEMY not in crossed:
                    plan.append((at, end, cells[end] == ENEMY))
    return tuple(plan)


def _laid(plan: Plan, line: Line, move: Callable[[Line, int], Move] = Move) -> tuple[Move, ...]:
    return tuple([move((line[at], line[end]), takes << line[end]) for at, end, takes in plan])
