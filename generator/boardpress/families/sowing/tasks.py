"""The puzzle "store the most seeds in one turn"."""

from boardpress.families.sowing.rules import Sowing
from boardpress.rules.model import Position
from boardpress.rules.tasks import WIN, Answer, Task, Tasks, most_won, whole_turns

MOST_SOWINGS = 3  # that a child can follow without seeds to move


def _best(rules: Sowing, position: Position) -> Answer | None:
    """Finds the turn that stores the most.

    No turn may end the game, since the last sweep would then decide.
    """
    turns = whole_turns(rules, position)
    answer = most_won(turns, least=2, verb="stored")
    if not answer or len(answer.line) > MOST_SOWINGS or not all(rules.moves(turn.after) for turn in turns):
        return None
    return answer


TASKS = Tasks((Task("capture", best=_best), WIN.spare()))
