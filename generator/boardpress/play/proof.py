"""What counts as a proof, and what a search for one may cost.

The searches ignore history, but a result must also hold under the Match's rules against endless games. Each
move of the winner's plan brings the end nearer, so no position comes up twice. Where quiet moves are counted,
a plan of 100 moves or more is not accepted, since that count could stop the game first.
"""

from collections.abc import Iterable, Sequence
from sys import getsizeof
from typing import NamedTuple

from boardpress.rules.base import QUIET_MOVES, Rules
from boardpress.rules.model import Move, Position

POSITION_WORK, MOVE_WORK = 8, 3  # of listing a position's moves, and of making and looking up each
MOST_BYTES = 165_000_000  # of a search's tables, which keeps the whole process under 200 MB


class Verdict(NamedTuple):
    winner: int | None  # None for a draw, and for a solitaire that cannot be solved
    within: int = 0  # moves of both sides, against any defence


def listing_work(moves: Sequence[Move]) -> int:
    """Listing costs 8 units of work for a position, and 3 for each of its moves."""
    return POSITION_WORK + MOVE_WORK * len(moves)


def position_bytes(rules: Rules) -> int:
    """About how much memory a whole position takes. A move makes two new masks, and may renew the extras."""
    start = rules.start
    parts = (start, start.pieces, start.extra, *(part for part in start.extra if isinstance(part, tuple)))
    return sum(map(getsizeof, parts)) + 2 * getsizeof(max(rules.playable, *start.pieces))


def winner_of(rules: Rules, finished: Position) -> int | None:
    outcome = rules.outcome(finished)
    return rules.players.index(outcome.winner) if outcome and outcome.winner else None


def quiet_limit(rules: Rules) -> int:
    """The longest plan that no count of quiet moves can cut short, even if one move came before it."""
    return QUIET_MOVES * len(rules.players) - 1


def in_time(rules: Rules, within: int, positions: Iterable[Position]) -> bool:
    """Whether a plan of that length, which keeps to these positions, is sure to be played out."""
    return within <= quiet_limit(rules) or not any(map(rules.gains, positions))
