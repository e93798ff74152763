"""Seeded games, played to the end with the family's invariants checked after each move.

Most families choose their moves at random. Three guide them, or their games would hardly end: a composed game
that can cycle mostly goes for its aim, Surakarta prefers captures, and Halma heads for the goal with one move
in ten at random.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any

from boardpress.errors import WorkLimitError
from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.shown import Shown

MOVES_PER_SITE = 40  # the move cap; the longest catalogue playouts need about 10
MOST_WORK = 1_500_000  # legal moves generated in one playout
SAMPLES, SAMPLE_WORK = (
    12,
    150_000,
)  # the number of sample games, and the first one's work; later ones get less


@dataclass
class Playout:
    moves: list[Move] = field(default_factory=list)
    positions: list[Position] = field(default_factory=list)  # the one before each move
    outcome: Outcome | None = None  # None if it was cut off
    fault: Message | None = None
    work: int = 0
    progressed: bool = False

    def last(self, rules: Rules) -> Shown[Any] | None:
        """The move that it ended with, unless it has no moves."""
        return Shown.of(rules, self.positions[-1], self.moves[-1]) if self.moves else None


def move_cap(game: Game) -> int:
    return max(2000, MOVES_PER_SITE * len(game.board.sites))


def playout(game: Game, seed: int, number: int, most_work: int = MOST_WORK) -> Playout:
    """Plays one game. It has its own random generator, so it does not depend on which others were played."""
    played = Playout()
    try:
        match = Match(game.rules)
        played.moves, played.positions = match.history, match.positions
        played.fault = _play(game, match, Random(f"{seed}/{number}"), played, most_work)
        played.outcome, played.progressed = match.outcome, match.progressed
    except WorkLimitError as error:
        played.fault = error.message
    return played


class Samples:
    """The playouts that a game's pictures come from. Each is played when it is first needed."""

    def __init__(self, game: Game) -> None:
        self._played = cache(lambda number: playout(game, 0, number, SAMPLE_WORK // (number + 1) ** 2 + 2000))

    def __iter__(self) -> Iterator[Playout]:
        return map(self._played, range(SAMPLES))


def _play(game: Game, match: Match, rng: Random, played: Playout, most_work: int) -> Message | None:
    """Plays the match to its end or to the move cap, and returns what went wrong, if anything."""
    for _ in range(move_cap(game)):
        before, moves = match.position, match.moves
        played.work += len(moves)
        if not moves:
            return None if match.outcome else Message("stuck")
        if played.work > most_work:
            return Message("playout-limit", limit=most_work)
        move = game.rules.choose(before, moves, rng)
        match.play(move)
        for fault in _broken_invariants(game, before, move, match.position):
            return fault
    return None


def _broken_invariants(game: Game, before: Position, move: Move, after: Position) -> Iterator[Message]:
    yield from game.rules.faults(after)
    if not game.rules.conserves(before, move, after):
        yield Message("not-conserved")
