"""Puzzles from short chains. Random play would end on a board that is nearly full."""

from random import Random

from boardpress.families.connecting.rules import Connecting
from boardpress.geometry.board import bits, mask
from boardpress.rules.model import Position
from boardpress.rules.tasks import DUEL, Task, Tasks, chain_with_gaps, in_turn

LEAST_CHAIN = 5


def _chain(rules: Connecting, player: int, rng: Random) -> list[int]:
    """A shortest way between that player's edges, round some cells that are closed by chance."""
    open_cells = mask(site for site in bits(rules.playable) if rng.random() < 0.75)
    starts = list(bits(rules.sources[player]))
    chains = [[rng.choice(starts)]]
    open_cells &= ~rules.sources[player]
    for chain in chains:
        if rules.goals[player] >> chain[-1] & 1:
            return chain
        near = rules.board.neighbours[chain[-1]] & open_cells
        chains += [[*chain, site] for site in rng.sample(list(bits(near)), near.bit_count())]
        open_cells &= ~near
    return []


def _broken_chain(rules: Connecting, task: Task, rng: Random) -> Position | None:
    chain = _chain(rules, int(task.name == "defend"), rng)
    return chain_with_gaps(rules, chain, task, rng) if len(chain) >= LEAST_CHAIN else None


TASKS = Tasks([task._replace(invent=_broken_chain) for task in DUEL], allows=in_turn)
