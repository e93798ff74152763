"""Who wins with perfect play, where that can be proved within a bound.

Random walks first estimate the game's size. If it may fit the bound and the memory, the Graph lists all its
positions and judges them backwards from the ends. Otherwise a depth-first search gets a fifth of the work
that is left, to find an early win or to finish a small game. A solitaire gets only that search, with more
of the work, because one solution is proof enough.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from boardpress.budget import Budget, Spent
from boardpress.errors import WorkLimitError
from boardpress.play.graph import Graph, may_fit
from boardpress.play.proof import Verdict
from boardpress.play.proof_search import ProofSearch
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Position

ESTIMATE_SHARE, SEARCH_SHARE, ALONE_SHARE = 0.06, 0.2, 0.8  # of the work; the Graph may have it all

Judge = Callable[[Position], Verdict | None]


@dataclass(frozen=True)
class Solution:
    verdict: Verdict | None = None  # None: unknown
    positions: int = 0
    openings: Mapping[Move, Verdict | None] = field(default_factory=dict)
    line: tuple[Move, ...] = ()  # of a win: the quickest one known, against the longest defence


def solve(rules: Rules, budget: Budget) -> Solution:
    """Three or more players can gang up, so their games have no value."""
    with suppress(WorkLimitError):
        if len(rules.players) == 1:
            return _searched(rules, budget, ALONE_SHARE)
        if len(rules.players) == 2:
            return _solved_whole(rules, budget) or _searched(rules, budget, SEARCH_SHARE)
    return Solution()


def _solved_whole(rules: Rules, budget: Budget) -> Solution | None:
    if may_fit(rules, budget.left, budget.part(ESTIMATE_SHARE)):
        with suppress(Spent):
            graph = Graph(rules, budget)
            return _solution(rules, graph.verdict, len(graph.numbers))
    return None


def _searched(rules: Rules, budget: Budget, share: float) -> Solution:
    search = ProofSearch(rules)
    part = budget.part(share)
    search.prove(rules.start, part)
    if search.verdict(rules.start) and len(rules.players) > 1:
        for move in rules.moves(rules.start):
            search.prove(rules.play(rules.start, move), part)
    return _solution(rules, search.verdict, search.positions)


def _solution(rules: Rules, judge: Judge, positions: int) -> Solution:
    if not (verdict := judge(rules.start)):
        return Solution(None, positions)
    openings = {move: judge(rules.play(rules.start, move)) for move in rules.moves(rules.start)}
    line = () if verdict.winner is None else tuple(_best_line(rules, judge, verdict.winner))
    return Solution(verdict, positions, openings, line)


def _best_line(rules: Rules, judge: Judge, winner: int) -> Iterator[Move]:
    position = rules.start
    while moves := rules.moves(position):
        verdicts = ((move, judge(rules.play(position, move))) for move in moves)
        lengths = {move: found.within for move, found in verdicts if found and found.winner == winner}
        move = (min if position.turn == winner else max)(lengths, key=lengths.__getitem__)
        yield move
        position = rules.play(position, move)
