"""The puzzle "find the one capture"."""

from boardpress.families.surakarta.rules import Surakarta
from boardpress.messages import Message
from boardpress.rules.model import Position
from boardpress.rules.tasks import WIN, Answer, Task, Tasks


def _best(rules: Surakarta, position: Position) -> Answer | None:
    """Finds the only capture.

    Where the game allows, each side must have more pieces than the way has loops.
    """
    captures = [move for move in rules.moves(position) if move.taken]
    if len(captures) != 1:
        return None
    path = captures[0].path
    loops = rules.loops(path)
    if min(rules.counts(position)) < min(loops + 1, *rules.counts(rules.start)):
        return None
    effort, why = 2 * (loops - 1) + (len(path) > 6), Message("reasons.loops", n=loops)
    return Answer((captures[0],), effort, idea=(loops, len(path) // 2), gain=1, why=why)


TASKS = Tasks((Task("capture", best=_best), WIN.spare()))
