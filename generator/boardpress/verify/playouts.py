"""Seeded games, played to the end with the family's invariants checked after each move."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from boardpress.errors import Message, WorkLimitError
from boardpress.games.game import Game
from boardpress.rules.endless import Referee
from boardpress.rules.model import Move, Outcome, Position

MOVES_PER_SITE = 40  # the move cap; the longest catalogue playouts need about 10
MOST_WORK = 1_500_000  # legal moves generated in one playout


@dataclass
class Playout:
    moves: list[Move] = field(default_factory=list)
    positions: list[Position] = field(default_factory=list)  # the one before each move
    outcome: Outcome | None = None  # None if it was cut off
    fault: Message | None = None
    work: int = 0
    progressed: bool = False


def move_cap(game: Game) -> int:
    return max(2000, MOVES_PER_SITE * len(game.board.sites))


def playout(game: Game, seed: int, number: int, most_work: int = MOST_WORK) -> Playout:
    """Each playout has a generator of its own, so it does not depend on which others were played."""
    played = Playout()
    try:
        _play(game, Random(f"{seed}/{number}"), played, most_work)
    except WorkLimitError as error:
        played.fault = error.message
    return played


def _play(game: Game, rng: Random, played: Playout, most_work: int) -> None:
    rules, position = game.rules, game.start
    referee = Referee(rules, position)
    for _ in range(move_cap(game)):
        moves = rules.moves(position)
        played.work += len(moves)
        if not moves or played.outcome:
            # The game's own end comes before a rule against endless games.
            played.outcome = played.outcome if moves else rules.outcome(position)
            played.fault = None if played.outcome else Message("stuck")
            return
        if played.work > most_work:
            played.fault = Message("playout-limit", limit=most_work)
            return
        move = rules.choose(position, moves, rng)
        played.moves.append(move)
        played.positions.append(position)
        after = rules.play(position, move)
        played.fault = next(_broken_invariants(game, position, move, after), None)
        if played.fault:
            return
        position = after
        played.outcome = referee.watch(position)
        played.progressed = referee.progressed


def _broken_invariants(game: Game, before: Position, move: Move, after: Position) -> Iterator[Message]:
    yield from game.rules.faults(after)
    if not game.rules.conserves(before, move, after):
        yield Message("not-conserved")
