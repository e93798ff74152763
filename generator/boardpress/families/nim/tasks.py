"""The puzzle "find the one move that wins"."""

from boardpress.families.nim.rules import Nim
from boardpress.rules.model import Move, Position
from boardpress.rules.tasks import Answer, Task, Tasks

MOST_STICKS = 10  # that a child can still think through


def _winning(rules: Nim, position: Position) -> list[Move]:
    return [move for move in rules.moves(position) if rules.is_lost(rules.play(position, move))]


def _best(rules: Nim, position: Position) -> Answer | None:
    winning = _winning(rules, position)
    if len(winning) != 1 or sum(rules.heaps(position)) > MOST_STICKS:
        return None
    after = rules.play(position, winning[0])
    left = tuple(sorted(filter(None, rules.heaps(after))))
    # One row has so few positions to leave that each way of getting there counts.
    idea = left if rules.has_rows else (left, winning[0].taken)
    return Answer((winning[0], *_sequel(rules, after)), _effort(rules, left), idea=idea)


def _effort(rules: Nim, left: tuple[int, ...]) -> int:
    """Rates how hard it is to see that these rows are lost.

    Single sticks and the rounds of one row can be counted off, and two equal rows copied. The rest is hard.
    """
    if max(left, default=1) == 1:
        return len(left) // 2
    if len(left) == 1:
        return 2 * (left[0] // (rules.most + 1) - 1)
    return 2 if left == (left[0], left[0]) else 4


def _sequel(rules: Nim, position: Position) -> tuple[Move, ...]:
    """The reply that keeps the most sticks on the table, and the answer to it."""
    rounds = (
        (reply, answer)
        for reply in rules.moves(position)
        for answer in _winning(rules, rules.play(position, reply))
    )
    last = tuple(rules.moves(position)[:1])
    return min(rounds, key=lambda both: sum(move.taken.bit_count() for move in both), default=last)


def _has_two_choices(rules: Nim) -> bool:
    return len(rules.moves(rules.start)) == 2


TASKS = Tasks(
    (
        Task("safe", best=_best, suits=lambda rules: not _has_two_choices(rules)),
        Task("safe", best=_best, suits=_has_two_choices, choices=2),
    )
)
