"""What a page can say of a game without keeping anyone waiting."""

from dataclasses import replace
from functools import lru_cache

from boardpress.budget import SECOND, Budget
from boardpress.games.game import Game
from boardpress.play.analyser import SOLVER_SHARE, analyse
from boardpress.play.analysis import Analysis, Tally
from boardpress.play.solver import solve
from boardpress.play.stored import stored

TINY_SECONDS = 0.12  # of work, which is just enough for placing pieces on three by three cells


def known(game: Game) -> Analysis | None:
    """The stored analysis, or the proof of an own game that is tiny."""
    return stored(game) or (_quick_proof(game) if game.entry.own else None)


@lru_cache(maxsize=8)
def _quick_proof(game: Game) -> Analysis | None:
    """The handful of games that are played meanwhile are no measurement, so they are left out."""
    if not solve(game.rules, Budget(TINY_SECONDS * SECOND)).verdict:
        return None
    found = analyse(game, seconds=TINY_SECONDS / SOLVER_SHARE)
    return replace(found, play=Tally(), beginners=Tally(), skill=Tally()) if found.is_proved else None
