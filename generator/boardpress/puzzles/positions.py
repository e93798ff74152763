"""Positions that play can reach, each with the moves that lead there from the start.

They come from seeded games, and those of a game's positions that have the least to look at are tried first.

- Where pieces are captured, two games in three are steered so that few pieces are left: the side that is
  ahead avoids captures, and the other side seeks them.
- Where pieces are only added, a family may also have a recipe, such as a chain with gaps. thinning.py then
  leaves pieces out for as long as the same move stays the only right one. Such a position is used only if
  `way_to` finds a game that leads to it.
- A solitaire is played from the full board in a way that keeps its pieces close together. A board on which
  those games never get down to one piece may have no puzzles.
- In all other games, every piece is shown.
"""

from collections.abc import Sequence
from operator import sub, xor
from random import Random
from typing import NamedTuple

from boardpress.budget import Budget
from boardpress.errors import WorkLimitError
from boardpress.games.game import Game
from boardpress.geometry.board import union
from boardpress.puzzles.search import cost
from boardpress.rules.base import Capturing, Rules
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Position
from boardpress.rules.tasks import Task

PLAYOUT_WORK = 150_000
OPENING = 6  # moves
WAY_WORK = 60_000
MOVES_PER_PIECE = 10  # a game that has gone on so much longer looks as untidy as one more piece
LUCK = 6  # pieces, by which chance changes the order in which a game's positions are tried


class Reached(NamedTuple):
    position: Position
    way: Sequence[Move] | None  # None while a made-up position still needs one


class Playouts:
    """Seeded games, which all of a search's tasks share."""

    def __init__(self, game: Game, seed: int, budget: Budget) -> None:
        self._game = game
        self._seed = seed
        self._budget = budget
        self._matches: list[Match] = []

    def positions(self, number: int, task: Task, rng: Random) -> list[Reached]:
        """The positions of one game that may suit a task. The last is to be tried first."""
        while len(self._matches) <= number:
            self._matches.append(self._played(len(self._matches)))
        rules, match = self._game.rules, self._matches[number]
        plies = range(len(match.history))
        # The opening is alike in every game, and only the ending has wins.
        first = min(len(plies) // 8, OPENING) if task.best else -len(rules.players) * (task.depth + 4)
        fitting = [n for n in plies[first:] if task.fits(rules, task, match.positions[n])]
        self._budget.note(8 * len(fitting))
        fitting.sort(key=lambda n: -clutter(rules, match.positions[n], n) + LUCK * rng.random())
        return [Reached(match.positions[n], match.history[:n]) for n in fitting]

    def _played(self, number: int) -> Match:
        rules, budget, playout = self._game.rules, self._budget, self._game.family.tasks.playout
        match, rng, limit = Match(rules), Random(f"{self._seed}/{number}"), budget.used + PLAYOUT_WORK
        planned = iter(playout(rules, rng, budget) if playout else ())
        is_close = isinstance(rules, Capturing) and number % 3 > 0
        try:
            while match.moves and budget.used < limit:
                budget.note(2 * cost(len(match.moves)))
                moves = _levelling(match) if is_close else match.moves
                match.play(next(planned, None) or rules.choose(match.position, moves, rng))
        except WorkLimitError:  # what was played until then is still of use
            budget.note(limit - budget.used)
        return match


def _levelling(match: Match) -> Sequence[Move]:
    """The moves that keep a game level: only a side that is not ahead captures. Few pieces are left."""
    rules, position = match.rules, match.position
    lost = list(map(sub, rules.material(rules.start), rules.material(position)))
    is_ahead = lost[position.turn] < max(lost)
    return [move for move in match.moves if bool(move.taken) != is_ahead] or match.moves


def clutter(rules: Rules, position: Position, moves: int) -> float:
    """How much a child has to look at, after so many moves."""
    if stores := rules.board.stores:
        return sum(int(cell) for site, cell in enumerate(rules.cells(position)) if not stores >> site & 1)
    tidy = 0 if isinstance(rules, Capturing) else sum(rules.start.pieces)  # such as a camp
    return (sum(position.pieces) & ~tidy).bit_count() + moves / MOVES_PER_PIECE


def way_to(rules: Rules, target: Position, budget: Budget) -> list[Move] | None:
    """Finds moves from the start to the target, each changing only sites that still differ from it."""
    waiting: list[tuple[Position, list[Move]]] = [(rules.start, [])]
    seen, limit = {rules.start}, budget.used + WAY_WORK
    while waiting and budget.used < limit:
        position, way = waiting.pop()
        if position == target:
            return way
        differing = _changes(position, target)
        for move in rules.moves(position):
            budget.note(1)
            if move.path and differing >> move.path[-1] & 1:
                budget.note(10)
                after = rules.play(position, move)
                if after not in seen and not _changes(position, after) & _changes(after, target):
                    seen.add(after)
                    waiting.append((after, [*way, move]))
    return None


def _changes(one: Position, other: Position) -> int:
    return union(map(xor, one.pieces, other.pieces))
