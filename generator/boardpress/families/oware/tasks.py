"""The puzzle "harvest the most seeds"."""

from boardpress.families.oware.rules import Oware
from boardpress.rules.model import Position
from boardpress.rules.tasks import WIN, Answer, Task, Tasks, most_won, whole_turns


def _best(rules: Oware, position: Position) -> Answer | None:
    """Finds the largest harvest.

    No move may end the game or forfeit its harvest, since that would then decide.
    """
    turns = whole_turns(rules, position)
    if any(rules.forfeits(position, turn.moves[0]) or not rules.moves(turn.after) for turn in turns):
        return None
    return most_won(turns, least=2, verb="stored")


TASKS = Tasks((Task("capture", best=_best), WIN.spare()))
