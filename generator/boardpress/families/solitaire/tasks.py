"""The puzzles "leave one piece" and "leave it on the star"."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random

from boardpress.budget import Budget
from boardpress.families.solitaire.rules import Solitaire
from boardpress.families.solitaire.strategy import SolitaireStrategy
from boardpress.geometry.board import bits
from boardpress.messages import Message
from boardpress.rules.model import Move, Position
from boardpress.rules.tasks import Answer, Task, Tasks

Jumps = tuple[Move, ...]
ENDING = 11  # pieces, from which the rest of a game is searched
BREADTH = 120_000  # divided by the start's pieces squared: how many games are followed until then
LUCK = 80  # added to a position's worth, so that those games differ


def _solutions(rules: Solitaire, position: Position) -> Iterator[Jumps]:
    if rules.counts(position) == (1,):
        yield ()
    for move in rules.moves(position):
        yield from ((move, *rest) for rest in _solutions(rules, rules.play(position, move)))


def _only(rules: Solitaire, position: Position, solutions: list[Jumps]) -> Answer | None:
    if len({jumps[0] for jumps in solutions}) != 1:
        return None
    jumps = solutions[0]
    jumpers = tuple(move.path[0] == last.path[-1] for last, move in pairwise(jumps))
    return Answer(jumps, max(len(jumps) - 2, 0) + (len(rules.moves(position)) > 3), idea=jumpers)


def _one_left(rules: Solitaire, position: Position) -> Answer | None:
    if not (answer := _only(rules, position, list(_solutions(rules, position)))):
        return None
    others = (rules.play(position, move) for move in rules.moves(position) if move != answer.line[0])
    fewest = min((_fewest(rules, after) for after in others), default=0)
    return answer._replace(why=Message("reasons.left-over", n=fewest))


def _fewest(rules: Solitaire, position: Position) -> int:
    ends = (_fewest(rules, rules.play(position, move)) for move in rules.moves(position))
    return min(ends, default=rules.counts(position)[0])


def _on_the_star(rules: Solitaire, position: Position) -> Answer | None:
    """Finds a site on which only one first jump leaves the last piece, while others leave it elsewhere."""
    solutions = list(_solutions(rules, position))
    if len({jumps[0] for jumps in solutions}) < 2:
        return None
    for site in sorted({jumps[-1].path[-1] for jumps in solutions} - set(bits(position.pieces[0]))):
        if answer := _only(rules, position, [jumps for jumps in solutions if jumps[-1].path[-1] == site]):
            return answer._replace(target=site, why=Message("reasons.off-the-star"))
    return None


@lru_cache(4)
def _openings(rules: Solitaire) -> list[tuple[Position, Jumps]]:
    """Games that keep the pieces close together. Random jumps would leave them scattered."""
    rng, worth, (count,) = Random(0), SolitaireStrategy(rules).worth, rules.counts(rules.start)
    ways: list[tuple[Position, Jumps]] = [(rules.start, ())]
    for _ in range(count - ENDING):
        onward = {rules.play(at, move): (*way, move) for at, way in ways for move in rules.moves(at)}
        ranked = sorted(onward.items(), key=lambda way: -worth(way[0], 0) + LUCK * rng.random())
        ways = ranked[: BREADTH // count**2 + 1] or ways
    return ways


def _playout(rules: Solitaire, rng: Random, budget: Budget) -> Jumps:
    """Picks an opening, and continues it until one piece is left if that is possible."""
    start, opening = rng.choice(_openings(rules))
    waiting, seen = [(start, opening)], {start}
    while waiting:
        position, way = waiting.pop()
        budget.note(5 + len(rules.jumps) // 6)
        if rules.counts(position) == (1,):
            return way
        moves = rules.moves(position)
        for move in rng.sample(moves, len(moves)):
            if (after := rules.play(position, move)) not in seen:
                seen.add(after)
                waiting.append((after, (*way, move)))
    return opening


def _has_jumps_left(rules: Solitaire, task: Task, position: Position) -> bool:
    return rules.counts(position) == (task.depth + 1,)


def _task(name: str, jumps: int) -> Task:
    return Task(name, jumps, _one_left if name == "win" else _on_the_star, choices=2, fits=_has_jumps_left)


_KINDS = (("win", 4), ("finish", 4), ("win", 3), ("finish", 3), ("win", 5), ("finish", 5), ("win", 2))
TASKS = Tasks([_task(*kind) for kind in _KINDS], playout=_playout)
