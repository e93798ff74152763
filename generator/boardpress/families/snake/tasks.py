"""The puzzle "make your snake the longest", and wins in the last moves, when the board fills up."""

from boardpress.families.snake.rules import Snake
from boardpress.messages import Message
from boardpress.rules.model import Position
from boardpress.rules.tasks import Answer, Task, Tasks, clear_best


def _longest(rules: Snake, position: Position) -> Answer | None:
    def length(after: Position) -> int:
        return len(rules.longest(after.pieces[position.turn]))

    moves = rules.moves(position)
    lengths = [length(rules.play(position, move)) for move in moves]
    if (best := clear_best(lengths)) is None or lengths[best] < 3:
        return None
    second, most = sorted(lengths)[-2:]
    grown = most - length(position)
    why = Message("reasons.longest", n=most, m=second)
    return Answer((moves[best],), (grown > 1) + (most > 5), idea=(most, grown), why=why)


def _nearly_full(rules: Snake, task: Task, position: Position) -> bool:
    return rules.free(position).bit_count() == 2 * task.depth - 1


TASKS = Tasks(
    [*(Task("win", depth, choices=2, fits=_nearly_full) for depth in (3, 2)), Task("capture", best=_longest)]
)
