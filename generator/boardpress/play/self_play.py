"""Games between computer players. They measure a game, and prove nothing."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from boardpress.budget import Budget
from boardpress.games.game import Game
from boardpress.play.analysis import Tally
from boardpress.play.player import Player
from boardpress.rules.match import STOPS, Match
from boardpress.rules.model import Move

MOST_GAMES = 400  # give an interval of five points either way
MOST_MOVES = 3000  # of a game that no rule stops
OVERRUN = 1.3  # of the budget, so that a long game is not dropped for being long
USUAL_MOVES = 50  # of a game, as a guess for its progress
MATCH_WORK = 40  # of playing a move and setting up the next choice


class Played(NamedTuple):
    levels: Sequence[int]  # by seat
    moves: Sequence[Move]
    winner: int | None  # a seat
    finished: bool
    stopped: bool  # by a rule against endless games


def seat_of(game: Game, player: int) -> int:
    """Seats are counted from the side that starts."""
    return (player - game.start.turn) % len(game.players)


@dataclass(frozen=True)
class SelfPlay:
    game: Game
    seed: int
    banned: Collection[Move] = ()  # as the first move

    def between_equals(
        self, level: int, budget: Budget, games: int | None = None, earlier: Sequence[Played] = ()
    ) -> list[Played]:
        """Plays that number of games, even beyond the budget.

        Without a number, it adds as many to the `earlier` ones as fit the budget, up to 400 in all.
        """
        levels = [level] * len(self.game.players)
        if games is None:
            return self._series(lambda _: levels, budget, earlier)
        shares = (Budget(budget.work // games, budget.note) for _ in range(games))
        return [self._play_out(levels, number, share) for number, share in enumerate(shares)]

    def between_levels(self, level: int, budget: Budget) -> list[Played]:
        """One player at that level takes each seat in turn, and the others play a level below."""
        seats = range(len(self.game.players))
        return self._series(lambda n: [level if s == n % len(seats) else level - 1 for s in seats], budget)

    def _series(
        self, levels: Callable[[int], list[int]], budget: Budget, earlier: Sequence[Played] = ()
    ) -> list[Played]:
        played, work = list(earlier), budget.left
        bound = budget.part(OVERRUN)
        for count, number in enumerate(range(len(played), MOST_GAMES), 1):
            played.append(self._play(levels(number), number, bound))
            if bound.used + bound.used / count >= work:  # another would not fit
                break
        return played

    def _play_out(self, levels: Sequence[int], number: int, share: Budget) -> Played:
        """Plays without a bound, and books just the `share`. Each move books some, so that progress shows."""
        unbounded = Budget(2**62, lambda _: share.note(share.left // USUAL_MOVES))
        played = self._play(levels, number, unbounded)
        share.note(share.left)
        return played

    def _play(self, levels: Sequence[int], number: int, budget: Budget) -> Played:
        """Each seat's first move is chosen at level 1, so that good players do not repeat one game."""
        game, seed = self.game, Random(f"{self.seed}/{number}").getrandbits(48)
        players = {level: Player.of(game, level, seed) for level in {1, *levels}}
        match = Match(game.rules)
        if self.banned:
            match.moves = [move for move in match.moves if move not in self.banned]
        while match.moves and budget.left and len(match.history) < MOST_MOVES:
            opening = len(match.history) < len(levels)
            player = players[1 if opening else levels[seat_of(game, match.position.turn)]]
            before = player.work
            match.play(player.move(match))
            budget.note(player.work - before + MATCH_WORK)
        if not (outcome := match.outcome):
            return Played(levels, match.history, None, finished=False, stopped=False)
        winner = seat_of(game, game.players.index(outcome.winner)) if outcome.winner else None
        return Played(levels, match.history, winner, finished=True, stopped=outcome.reason in STOPS)


def by_seat(game: Game, played: Sequence[Played]) -> Tally:
    return _tally(played, [sum(p.winner == seat for p in played) for seat in range(len(game.players))])


def by_level(level: int, played: Sequence[Played]) -> Tally:
    winners = [p.levels[p.winner] for p in played if p.winner is not None]
    return _tally(played, [winners.count(level), winners.count(level - 1)])


def _tally(played: Sequence[Played], wins: Sequence[int]) -> Tally:
    finished = sum(p.finished for p in played)
    return Tally(tuple(wins), finished - sum(wins), len(played) - finished)
