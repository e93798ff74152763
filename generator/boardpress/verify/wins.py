"""The ways to win of a user's game, each shown by a game that was played from the start."""

from collections.abc import Iterator, Sequence
from typing import Any

from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.rules.claims import Claim
from boardpress.rules.match import STOPS
from boardpress.verify.endings import Aim, Ending, search
from boardpress.verify.playouts import Samples
from boardpress.verify.start import side
from boardpress.verify.witnesses import Witness

BRIEFLY = 0.4  # the share of a search's work for a side whose named ways have all failed


def _aim(claim: Claim[Any], winner: int) -> Aim:
    assert claim.shows
    return Aim(winner, claim.shows, claim.or_shows, claim.nearing)


class Wins:
    """Looks for every way of every player. Where one is not found, the family may name another instead."""

    def __init__(self, game: Game, samples: Samples) -> None:
        self._game, self._samples = game, samples
        self._endings: dict[tuple[int, str], Ending] = {}
        self._missed: list[tuple[int, Claim[Any]]] = []
        self.rules = game.rules  # knowing which ways were not found
        while missed := list(self._new_misses()):
            self._missed += missed
            self.rules = game.rules.without(
                {way: ending.impossible for way, ending in self._endings.items() if not ending.moves}
            )
        self._pictured = any(ending.moves for ending in self._endings.values())
        if not self._pictured:  # a page cannot do without the aim of the game
            self.rules = game.rules
        self._best = [self._any_win(player) for player in range(len(game.players))]

    def _new_misses(self) -> Iterator[tuple[int, Claim[Any]]]:
        for claim in self._game.family.claims:
            for player in self._players(claim) if claim.way and claim.when(self.rules) else ():
                if (player, claim.way) not in self._endings:
                    self._endings[player, claim.way] = ending = self._find(claim, player)
                    if not ending.moves:
                        yield player, claim

    def _players(self, claim: Claim[Any]) -> Sequence[int]:
        return range(len(self._game.players)) if claim.winner is None else [claim.winner]

    def _find(self, claim: Claim[Any], player: int) -> Ending:
        """Finds a game that the player wins in the claim's way.

        If the claim can measure how near its end is, the search gives a short and tidy game. Otherwise the
        sample games come first, because they look more natural.
        """
        aim = _aim(claim, player)
        if not claim.nearing and (played := self._played(aim)):
            return played
        found = search(self._game, aim)
        if found.moves or found.impossible:
            return found
        return self._played(aim._replace(shows=aim.or_shows or aim.shows)) or found

    def _played(self, aim: Aim, stops: bool = False) -> Ending | None:
        """A sample game with that end. With `stops`, a rule against endless games may have ended it."""
        for played in self._samples:
            if played.outcome and played.outcome.winner == self._game.players[aim.winner]:
                last = played.last(self._game.rules)
                if last and (stops or played.outcome.reason not in STOPS) and aim.shows(last):
                    return Ending(tuple(played.moves), last)
        return None

    def _any_win(self, player: int) -> Ending:
        """A game that the player wins in any way, even one that only the small print tells of."""
        found = (ending for (winner, _), ending in self._endings.items() if winner == player and ending.moves)
        aim = Aim(player, bool)
        return next(found, None) or self._played(aim, stops=True) or search(self._game, aim, BRIEFLY)

    def witness(self, claim: Claim[Any]) -> Witness | None:
        """The last move of a game that ends in that way: with few pieces, unless they are counted."""

        def clutter(witness: Witness) -> tuple[tuple[bool, int], int]:
            pieces = len(self.rules.occupants(witness.shown.before))
            return _aim(claim, 0).flaws(witness.shown), -pieces if claim.tally else pieces

        endings = (self._endings.get((player, claim.way), Ending()) for player in self._players(claim))
        return min((Witness(e.last, game=e.moves) for e in endings if e.last), key=clutter, default=None)

    @property
    def winners(self) -> int:
        """How many of the players are known to be able to win."""
        return sum(bool(ending.moves) for ending in self._best)

    def cannot_win(self, player: int) -> bool:
        """Whether it is proved that the player can never win."""
        return self._best[player].impossible

    @property
    def are_impossible(self) -> bool:
        """Whether it is proved that nobody can win."""
        return all(map(self.cannot_win, range(len(self._best))))

    def warnings(self) -> Iterator[Message]:
        game = self._game
        for player, ending in enumerate(self._best):
            if not ending.moves:
                key = "cannot-win" if ending.impossible else "no-win-found"
                yield Message(key, side=side(game, game.players[player]), alone=len(game.players) == 1)
                yield from game.rules.obstacles(player)
        if not self._pictured:
            yield Message("no-win-picture")
            return
        for player, claim in self._missed:
            if claim.wins_by and not claim.spare and self._best[player].moves:
                how = game.family.say(f"endings.{claim.wins_by}")
                yield Message("way-not-found", side=side(game, game.players[player]), how=how)
