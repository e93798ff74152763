"""The puzzles "give no box away" and "win as many boxes as you can in one turn"."""

from boardpress.families.boxes.rules import Boxes
from boardpress.messages import Message
from boardpress.rules.model import Move, Position
from boardpress.rules.tasks import Answer, Task, Tasks


def _safe(rules: Boxes, position: Position) -> Answer | None:
    """Finds the only line that gives no box away. If a box could be taken, nobody would look for it."""
    moves = rules.moves(position)
    safe = rules.safe(position, moves)
    if len(safe) != 1 or rules.closing(position):
        return None

    def beside(move: Move, sides: int) -> int:
        return rules.with_sides(position, move.path[0], sides).bit_count()

    # A wrong line tempts if it does no harm on one of its two sides.
    tempting = sum(bool(beside(move, 1) or beside(move, 2)) for move in moves) - 1
    idea = beside(safe[0], 1), beside(safe[0], 2), tempting // 2
    effort = 2 + tempting // 3 if len(moves) > 12 else 1
    return Answer((safe[0],), effort, idea=idea, why=Message("reasons.third-side"))


def _chain(rules: Boxes, position: Position) -> Answer | None:
    """Finds the chain of boxes to take.

    No line keeps a box from being closed, so taking greedily wins the most.
    """
    line: list[Move] = []
    if any(rules.counts(position)) or len(rules.closing(position)) != 1:
        return None
    gain = 0
    while closing := rules.closing(position):
        line.append(closing[0])
        gain += rules.with_sides(position, closing[0].path[0], 4).bit_count()
        position = rules.play(position, closing[0])
    if len(line) < 2 or gain > 9:
        return None
    why = Message("reasons.chain", n=gain)
    return Answer(tuple(line), gain // 3, kept=gain, idea=gain, gain=gain, why=why)


def _allows(rules: Boxes, position: Position) -> bool:
    """Tells whether play could lead here without a box being won, so that the sides have taken turns."""
    drawn = (position.pieces[2] ^ rules.start.pieces[2]).bit_count()
    in_turn = drawn % 2 == (position.turn != rules.start.turn)
    return in_turn and rules.keeps_start(position) and position.pieces[:2] == rules.start.pieces[:2]


TASKS = Tasks((Task("safe", best=_safe), Task("capture", best=_chain)), allows=_allows)
