"""Leaving out every piece that a puzzle's idea does not need, in games where pieces are only added."""

from collections.abc import Callable
from functools import cache

from boardpress.puzzles.proof import Prover
from boardpress.rules.base import Rules
from boardpress.rules.model import Position
from boardpress.rules.tasks import Answer


def thinned(
    rules: Rules, prover: Prover, position: Position, answer: Answer, allowed: Callable[[Position], bool]
) -> Position:
    """Removes pieces for as long as the answer stays the only right one and the position is `allowed`.

    Where the sides place in turn, pieces can go only in pairs, one of each side.
    """

    def holds(*sites: int) -> bool:
        return prover.still_holds(rules.emptied(position, *sites), answer)

    def partner(site: int) -> int | None:
        fitting = (other for other in waiting if allowed(rules.emptied(position, site, other)))
        spare = (other for other in fitting if is_spare(site) and is_spare(other))
        return next((other for other in spare if holds(site, other)), None)

    before = None
    while position != before:
        before, is_spare = position, cache(holds)
        waiting: list[int] = []  # pieces that the move does not need, but that cannot go alone
        for site in sorted(rules.occupants(position)):
            thinner = rules.emptied(position, site)
            if allowed(thinner):
                position = thinner if holds(site) else position
            elif any(rules.faults(thinner)) or not prover.still_works(thinner, answer):
                continue
            elif (other := partner(site)) is None:
                waiting.append(site)
            else:
                waiting.remove(other)
                position = rules.emptied(thinner, other)
    return position
