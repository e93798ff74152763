"""The puzzles "close a mill" and "stop the mill", in which nobody flies, and wins in the ending.

Moves that differ only in the piece that they take count as one.
"""

from boardpress.families.morris.rules import MILL, Morris
from boardpress.geometry.board import Line
from boardpress.messages import Message
from boardpress.rules.model import Move, Position
from boardpress.rules.tasks import DEFEND, WIN, Answer, Task, Tasks

CROWDED = 10  # pieces, among which two mills at once are hard to see


def _closing(rules: Morris, position: Position) -> dict[Line, Move]:
    return {move.path: move for move in rules.moves(position) if move.taken}


def _passed(position: Position) -> Position:
    return position._replace(turn=1 - position.turn)


def _is_placing(position: Position) -> bool:
    return any(position.extra)


def _pairs(rules: Morris, position: Position) -> int:
    """The mover's rows that lack one piece. Each looks like the answer, even if it is blocked."""
    return sum((mill & position.pieces[position.turn]).bit_count() == MILL - 1 for mill in rules.mills)


def _close(rules: Morris, position: Position) -> Answer | None:
    closing = _closing(rules, position)
    if len(closing) != 1:
        return None
    steps, decoys = not _is_placing(position), min(_pairs(rules, position) - 1, 2)
    effort, why = steps + decoys if steps else 0, Message("reasons.mill")
    return Answer(tuple(closing.values()), effort, idea=(steps, decoys), why=why)


def _block(rules: Morris, position: Position) -> Answer | None:
    threats = _closing(rules, _passed(position))
    if not threats or _closing(rules, position):
        return None
    saving = [move for move in rules.moves(position) if not _closing(rules, rules.play(position, move))]
    if len(saving) != 1:
        return None
    steps, decoys = not _is_placing(position), min(_pairs(rules, _passed(position)) - 1, 1)
    threat, why = next(iter(threats.values())), Message("reasons.mill-stopped")
    return Answer((saving[0],), 1 + steps + decoys, idea=("stop", steps, decoys), threat=threat, why=why)


def _is_sure_of_a_mill(rules: Morris, after: Position) -> bool:
    return all(_closing(rules, rules.play(after, reply)) for reply in rules.moves(after))


def _prepare(rules: Morris, position: Position) -> Answer | None:
    """The one move after which no reply stops a mill. No reply may close one either."""
    if _closing(rules, position):
        return None
    sure = [move for move in rules.moves(position) if _is_sure_of_a_mill(rules, rules.play(position, move))]
    if len(sure) != 1 or _closing(rules, after := rules.play(position, sure[0])) or not rules.moves(after):
        return None
    places = {path[-1] for path in _closing(rules, _passed(after))}
    reply = max(rules.moves(after), key=lambda move: move.path[-1] in places)
    last = next(iter(_closing(rules, rules.play(after, reply)).values()))
    steps, is_fork = not _is_placing(position), len(places) > 1
    effort = 3 + (steps or sum(rules.counts(position)) >= CROWDED)
    why = Message("reasons.mill-fork", n=len(places)) if is_fork else Message("reasons.mill-next")
    return Answer((sure[0], reply, last), effort, idea=("prepare", steps, is_fork), why=why)


def _is_plain(rules: Morris, task: Task, position: Position) -> bool:
    """Tells whether both sides only place, or both only step, until the puzzle ends."""
    if _is_placing(position):
        return min(rules.hand(position)) >= task.depth
    return min(rules.counts(position)) > MILL


def _phase(rules: Morris, position: Position) -> list[Message]:
    return [Message("morris.puzzle.phase", placing=_is_placing(position))] if position.extra else []


TASKS = Tasks(
    (
        Task("capture", best=_close, fits=_is_plain),
        Task("safe", best=_block, fits=_is_plain),
        Task("capture", 2, best=_prepare, fits=_is_plain),
        WIN,
        DEFEND.spare(),
    ),
    asides=_phase,
)
