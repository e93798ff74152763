"""The computer player.

A level is an amount of work, not of time, so a seed gives the same move on any machine. Each level has ten
times the work of the one below. Every level takes a win at hand, and avoids a move that loses on the spot.

Level 1 plays like a beginner, and does not look at replies. The others search ahead, with the family's own
search if it has one. They know the match's rules against endless games, so the side that is behind steers for
such an end, and the side that is ahead steers away from it.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any, Self

from boardpress.games.game import Game
from boardpress.play.search import Search
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.strategy import Strategy

WORK = {1: 2_000, 2: 20_000, 3: 200_000, 4: 2_000_000}  # in the units of Strategy.cost
FEWEST_SEEN = 12  # level 1 looks at so many moves at least, whatever they cost
ATTENTION = 0.4  # how often it plays the best of them


class Player:
    def __init__(self, strategy: Strategy[Any], level: int, seed: int) -> None:
        self._strategy, self._rules = strategy, strategy.rules
        self._level, self._seed = level, seed
        self.work = 0  # spent so far

    @classmethod
    def of(cls, game: Game, level: int, seed: int) -> Self:
        return cls(_strategy(game), level, seed)

    def move(self, match: Match) -> Move:
        """The match must not be over."""
        position, moves = match.position, list(match.moves)
        rng = Random(f"{self._seed}/{len(match.history)}/{position.pieces}")
        rng.shuffle(moves)
        self.work += len(moves) * self._strategy.cost // 2
        if len(moves) == 1:
            return moves[0]
        me = self._rules.players[position.turn]
        endings = {move: end for move in moves if (end := self._ending(match, move))}
        for move, ending in endings.items():
            if ending.winner == me:
                return move
        moves = [move for move in moves if move not in endings or not endings[move].winner] or moves
        if self._level == 1:
            return self._beginners_move(position, moves, rng)
        return self._searched_move(match, moves, rng)

    def ranked(self, position: Position, moves: Sequence[Move] | None = None) -> list[Move]:
        """The moves from the best to the worst, as they look without any thought of a reply."""
        moves = self._rules.moves(position) if moves is None else moves
        self.work += len(moves) * self._strategy.cost
        worth, play = self._strategy.worth, self._rules.play
        return sorted(moves, key=lambda move: -worth(play(position, move), position.turn))

    def _ending(self, match: Match, move: Move) -> Outcome | None:
        after = self._rules.play(match.position, move)
        return self._rules.outcome(after) or match.stop_ahead(after, 1)

    def _beginners_move(self, position: Position, moves: list[Move], rng: Random) -> Move:
        """Sometimes it is the move that looks best, and otherwise any move from the better half."""
        ranked = self.ranked(position, moves[: max(FEWEST_SEEN, WORK[1] // self._strategy.cost)])
        return ranked[0] if rng.random() < ATTENTION else rng.choice(ranked[: len(ranked) // 2 + 1])

    def _searched_move(self, match: Match, moves: list[Move], rng: Random) -> Move:
        strategy, work = self._strategy, WORK[self._level]
        if planned := strategy.plan(match.position, moves, work, rng):
            self.work += work
            return planned
        candidates = strategy.candidates(match.position, moves)
        if len(candidates) == 1:
            return candidates[0]
        search = Search(strategy, match, work)
        best = search.best(candidates)
        self.work += search.budget.used * strategy.cost
        return best


@lru_cache(8)
def _strategy(game: Game) -> Strategy[Any]:
    """It is kept, because its tables take longer to build than a move at level 1."""
    return game.family.strategy(game.rules)
