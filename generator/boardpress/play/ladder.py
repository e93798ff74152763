"""Finds a ladder for any game of two: endgames from seeded play, each a move further from the end.

Each rung can be reached from the start, and one move leads from it to a lower rung or to the end. The
search plays up to 80 games, and asks the Oracle about their last positions. It needs an endgame of four to
seven moves in which the winner has something to find, and there is no ladder without one.
"""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from boardpress.budget import SECOND, Budget, Spent
from boardpress.play.oracle import Oracle
from boardpress.play.proof import listing_work
from boardpress.rules.base import Rules
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Position

FEWEST, MOST = 6, 8  # rungs
LENGTHS = range(4, 8)  # moves from the top rung to the end
PROOF_WORK = SECOND // 50  # for one position
LONGEST_GAME, LOOKED_AT = 400, 14  # moves of a playout, and positions at its end
MOST_CHOICES = 110  # on the way from the top rung to the end; a child cannot think more through
PLAYOUTS = 80
MOST_UNPROVED = 3  # positions of a playout, after which the earlier ones are not tried


class Ladder(NamedTuple):
    way: list[Move]  # from the start to the top rung
    rungs: list[Position]  # from the end outwards
    oracle: Oracle  # which has proved them


def find_ladder(rules: Rules, budget: Budget) -> Ladder | None:
    """It prefers long endgames with few forced moves, and among those the least to think through."""
    oracle, found = Oracle(rules, PROOF_WORK, budget), {}
    with suppress(Spent):
        for way, position in _endgames(rules, oracle, budget):
            line = _best_line(oracle, position)
            choices = [_choices(rules, one) for one in line]
            if len(line) in LENGTHS and all(choices) and sum(choices) <= MOST_CHOICES:
                forced, bulk = choices.count(1), sum(choices) + len(rules.occupants(position))
                found[position] = (forced - min(len(line), FEWEST), bulk), way, line
    budget.allow(budget.work // 2)
    for _, way, line in sorted(found.values(), key=lambda one: one[0]):
        if not budget.left:
            break
        if _needs_thought(oracle, line) and len(rungs := _rungs(oracle, line)) >= FEWEST:
            return Ladder(way, rungs, oracle)
    return None


def _endgames(rules: Rules, oracle: Oracle, budget: Budget) -> Iterator[tuple[list[Move], Position]]:
    """Late positions of seeded games that one side is proved to win, each with the way there."""
    rng = Random(1)
    for _ in range(PLAYOUTS):
        match = Match(rules)
        while match.moves and len(match.history) < LONGEST_GAME:
            budget.spend(listing_work(match.moves))
            match.play(rules.choose(match.position, match.moves, rng))
        unproved = 0
        for number in reversed(range(len(match.positions))[-LOOKED_AT:] if not match.moves else []):
            verdict = oracle.verdict(match.positions[number])
            budget.spend(0)
            if verdict and verdict.winner is not None and verdict.within >= LENGTHS[0]:
                yield match.history[:number], match.positions[number]
            if (unproved := unproved + (not verdict)) > MOST_UNPROVED:
                break


def _choices(rules: Rules, position: Position) -> int:
    """How many moves there are to choose from. A pass does not count."""
    return sum(bool(move.path) for move in rules.moves(position))


def _best_line(oracle: Oracle, position: Position) -> list[Position]:
    """It breaks off once it is too long for a ladder."""
    line: list[Position] = []
    while len(line) <= LENGTHS[-1] and (move := oracle.best(position)):
        line.append(position)
        position = oracle.rules.play(position, move)
    return line


def _needs_thought(oracle: Oracle, line: list[Position]) -> bool:
    """On at least two rungs the winner has to find something."""
    won = (one for one in line if oracle.mark(one, one.turn) == "won")
    return sum(set(oracle.marks(one).values()) != {"won"} for one in won) >= 2


def _rungs(oracle: Oracle, line: list[Position]) -> list[Position]:
    """The best line, and some positions after other moves, so that won and lost do not just alternate."""
    rules, distances = oracle.rules, {one: len(line) - n for n, one in enumerate(line)}
    for is_mistake in (True, False):
        for parent in line:
            for move, mark in oracle.marks(parent).items():
                after = rules.play(parent, move)
                verdict, is_worse = oracle.verdict(after), mark != oracle.mark(parent, parent.turn)
                is_new = after not in distances and _choices(rules, after) > 1
                is_wanted = is_new and is_worse == is_mistake and len(distances) < MOST
                if is_wanted and verdict and verdict.within < len(line):
                    distances[after] = verdict.within or distances[parent] - 1
                    break
    return sorted(distances, key=lambda one: (distances[one], one is line[0]))
