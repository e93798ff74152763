"""Who wins a given position with perfect play, and by which move.

A tiny game is solved whole. In any other, each position that is asked for gets a depth-first search.
"""

from contextlib import suppress
from functools import cached_property

from boardpress.budget import SECOND, Budget, Spent
from boardpress.play.graph import Graph
from boardpress.play.proof import Verdict
from boardpress.play.proof_search import ProofSearch
from boardpress.rules.base import Rules
from boardpress.rules.inquiry import Mark
from boardpress.rules.model import Move, Position

WHOLE_GAME = SECOND // 8  # the work in which a game has to be solved whole
WORTH: dict[Mark | None, int] = {"lost": 0, None: 1, "drawn": 2, "won": 3}


class Oracle:
    def __init__(self, rules: Rules, work: int, budget: Budget | None = None) -> None:
        """`work` bounds the search for each position, and is booked on the `budget`."""
        self.rules, self.work, self._tell = rules, work, budget.note if budget else None
        self._search = ProofSearch(rules)
        self._verdicts: dict[Position, Verdict | None] = {}

    def verdict(self, position: Position) -> Verdict | None:
        """None if the search has not proved one."""
        if position not in self._verdicts:
            self._verdicts[position] = self._proved(position)
        return self._verdicts[position]

    def _proved(self, position: Position) -> Verdict | None:
        prover = self._prover(position)
        if prover is self._search and not prover.verdict(position):
            self._search.prove(position, Budget(self.work, self._tell))
        return prover.verdict(position)

    def _prover(self, position: Position) -> Graph | ProofSearch:
        return self._graph if self._graph and position in self._graph else self._search

    @cached_property
    def _graph(self) -> Graph | None:
        """None unless the game is tiny. Only a Graph can prove a draw by going round in circles."""
        with suppress(Spent):
            return Graph(self.rules, Budget(WHOLE_GAME, self._tell))
        return None

    def mark(self, position: Position, player: int) -> Mark | None:
        if not (verdict := self.verdict(position)):
            return None
        return "drawn" if verdict.winner is None else "won" if verdict.winner == player else "lost"

    def marks(self, position: Position) -> dict[Move, Mark | None]:
        """What each move leads to for the mover. The quickest win comes first, and the quickest loss last."""
        self.verdict(position)  # which settles the best move at once

        def worth(move: Move) -> tuple[int, int]:
            mark, verdict = found[move], self.verdict(self.rules.play(position, move))
            length = verdict.within if verdict else 0
            return WORTH[mark], -length if mark == "won" else length

        moves = self.rules.moves(position)
        found = {move: self.mark(self.rules.play(position, move), position.turn) for move in moves}
        return {move: found[move] for move in sorted(moves, key=worth, reverse=True)}

    def best(self, position: Position) -> Move | None:
        """A move that is proved to be perfect. A winner looks only at the moves of the proof."""
        if not (verdict := self.verdict(position)):
            return None
        if verdict.winner == position.turn:
            for move in self.rules.moves(position):
                after = self.rules.play(position, move)
                found = self._prover(after).verdict(after)
                if found and found.winner == verdict.winner and found.within < verdict.within:
                    return move
        return next(iter(self.marks(position)), None)
