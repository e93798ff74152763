"""The proved answer to "who wins here, and why?", in a form that can be stored.

It has a small tree of what the losing side can try. Where the search could not judge every other move, it
counts those moves, so that the page can say that others may be right too.
"""

from collections.abc import Iterator
from typing import NamedTuple

from boardpress.play.oracle import Oracle
from boardpress.rules.inquiry import Mark, Policy
from boardpress.rules.model import Move, Position

MOST_BRANCHES = 3


class Answer(NamedTuple):
    """A turn is the names of all the moves that one side makes in a row, with spaces between them."""

    mark: Mark
    turn: str = ""  # a best one, unless the position is lost
    others: tuple[str, ...] = ()  # first moves that are as good
    unproved: int = 0  # first moves that may be as good
    branches: tuple[tuple[str, str], ...] = ()  # turns of the side that cannot win, each with its reply
    tries: int = 0  # how many moves that side has


def answer(oracle: Oracle, position: Position, strategy: Policy | None = None) -> Answer:
    """The position must be proved. Where the `strategy` has a best move, that is the one to show."""
    rules, mark = oracle.rules, oracle.mark(position, position.turn)
    assert mark
    if mark == "lost":
        return Answer(
            mark, "", (), 0, tuple(_branches(oracle, position, strategy)), len(rules.moves(position))
        )
    marks = oracle.marks(position)
    first = _chosen(oracle, position, strategy)
    turn, after = _turn(oracle, position, first, strategy)
    others = tuple(rules.notation(move) for move in marks if move != first and marks[move] == mark)
    unproved = sum(found is None for found in marks.values())
    return Answer(
        mark, turn, others, unproved, tuple(_branches(oracle, after, strategy)), len(rules.moves(after))
    )


def _chosen(oracle: Oracle, position: Position, strategy: Policy | None) -> Move | None:
    rules, player = oracle.rules, position.turn
    mark, best = oracle.mark(position, player), oracle.best(position)
    stated = strategy(rules, position) if strategy else ()
    good = [move for move in stated if oracle.mark(rules.play(position, move), player) == mark]
    return good[0] if good and best not in good else best


def _turn(
    oracle: Oracle, position: Position, move: Move | None, strategy: Policy | None
) -> tuple[str, Position]:
    names, player = [], position.turn
    while move:
        names.append(oracle.rules.notation(move))
        position = oracle.rules.play(position, move)
        move = _chosen(oracle, position, strategy) if position.turn == player else None
    return " ".join(names), position


def _branches(oracle: Oracle, position: Position, strategy: Policy | None) -> Iterator[tuple[str, str]]:
    """The hardest tries come first."""
    for move in [move for move, mark in oracle.marks(position).items() if mark][:MOST_BRANCHES]:
        turn, after = _turn(oracle, position, move, strategy)
        yield turn, _turn(oracle, after, _chosen(oracle, after, strategy), strategy)[0]
