"""The puzzle "get the farthest"."""

from itertools import pairwise

from boardpress.families.halma.rules import Halma
from boardpress.messages import Message
from boardpress.rules.model import Position
from boardpress.rules.tasks import WIN, WIN_AT_ONCE, Answer, Task, Tasks, clear_best

MOST_JUMPS = 6


def _farthest(rules: Halma, position: Position) -> Answer | None:
    """The answer must be best by the rows that pupils count, and also by steps to the goal."""
    board, moves = rules.board, rules.moves(position)
    tip_x, tip_y = board.sites[rules.races[position.turn].tip].coord
    if len(moves) < 2 or (board.staggered and tip_x):  # a star's rows count only towards the top or bottom
        return None

    def far(site: int) -> tuple[int, int]:
        x, y = board.sites[site].coord
        dx, dy = abs(x - tip_x), abs(y - tip_y)
        return (dy, dy + max(dx - dy, 0) // 2) if board.staggered else (dx + dy, max(dx, dy))

    ends = [(far(move.path[0]), far(move.path[-1])) for move in moves]
    rows, steps = ([start[n] - end[n] for start, end in ends] for n in (0, 1))
    best = clear_best(rows)
    if best is None or best != clear_best(steps) or rows[best] < 2:
        return None
    path = moves[best].path
    if not 2 < len(path) <= MOST_JUMPS + 1:
        return None
    # The best move that is not just the first part of the right one is what tempts.
    second = max((gain for gain, move in zip(rows, moves) if move.path != path[: len(move.path)]), default=0)
    ways = [board.direction(*leg) for leg in pairwise(path)]
    detour = any(far(end) >= far(start) for start, end in pairwise(path))
    effort = len(ways) - 2 + detour + (rows[best] - second <= 2)
    other = max(0, *rows[:best], *rows[best + 1 :])
    why = Message("reasons.farthest", jumps=len(ways), n=rows[best], m=other, columns=not board.staggered)
    return Answer((moves[best],), effort, idea=(len(ways), len(set(ways)), detour, rows[best]), why=why)


def _can_count_rows(rules: Halma) -> bool:
    board = rules.board
    return rules.has_corner_goals and not (
        board.staggered and all(board.sites[race.tip].coord[0] for race in rules.races)
    )


JUMP = Task("jump", best=_farthest, suits=_can_count_rows, races=True)
TASKS = Tasks((JUMP, WIN.spare(), WIN_AT_ONCE.spare()))
