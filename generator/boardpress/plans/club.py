"""A club's plan: its games, what they are played with, and their homework."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from boardpress import options
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import catalogue
from boardpress.messages import Message, Setting, joined
from boardpress.plans.course import SPECIAL, WEEKS_PER_GAME, Week, course, replacement, scheduled
from boardpress.plans.homework import (
    Homework,
    Stock,
    by_puzzles,
    homework,
    puzzles_for,
    unevenness,
    worst_week,
)
from boardpress.plans.kit import Kit, kit_for

USUAL_WEEKS = 10
USUAL_PUPILS = 12
HANDY_PIECE = 20  # mm; a board for smaller pieces is fiddly
FEWEST_SITES = 9
MOST_REPLACEMENTS = 4  # games that are tried in place of those whose puzzles do not fit
MANY_PIECES = 40  # for one board


@dataclass(frozen=True)
class ClubWish:
    """What a teacher has asked for."""

    fits: Callable[[Game, float, str], bool]  # whether a board takes such pieces on one sheet of that paper
    games: Sequence[Game] = ()
    weeks: int | None = None
    pupils: int = USUAL_PUPILS
    age: int | None = None
    minutes: int | None = None
    piece: float | None = None  # NO_PIECE if the class has only pencils
    seed: int = 1
    paper: str = "a4"

    def term(self) -> list[Week]:
        if len(self.games) > options.MOST_WEEKS:
            raise InputError(Message("club.too-many-games", most=options.MOST_WEEKS), "game")
        weeks = self.weeks or len(self.games) or USUAL_WEEKS
        if weeks < len(self.games):
            raise InputError(Message("club.too-few-weeks", games=len(self.games), weeks=weeks), "weeks")
        games = self.games or self._course(weeks)
        for game in games:
            if len(game.players) > self.pupils:
                raise InputError(Message("club.too-few-pupils", game=game, n=len(game.players)), "pupils")
            if not self._has_pieces(game):
                raise InputError(Message("lesson.needs-pieces", game=game), "piece")
        return scheduled(games, weeks, self.pupils, self.kit)

    def with_homework(
        self, played: list[Game], step: Callable[[], None]
    ) -> tuple[list[Game], list[Homework]]:
        """Unless games are named, puzzles decide their order, and one with unsuitable ones is replaced."""
        found = {}
        for game in dict.fromkeys(played):
            found[game] = puzzles_for(game, played.count(game), self.seed)
            step()
        played = played if self.games else by_puzzles(played, found)
        stock = Stock(played, found, self.seed)
        tried = [(played, homework(stock, self.age, step))]
        spare = [] if self.games else [game for game in self._suitable() if game not in found]
        while spare and len(tried) <= MOST_REPLACEMENTS:
            week = worst_week(stock.offers, tried[-1][1], self.age)
            if week is None:
                break
            other = replacement(played[week], played, spare, self._effort)
            spare.remove(other)
            del found[played[week]]
            found[other] = puzzles_for(other, 1, self.seed)
            played = by_puzzles(list(found), found)
            stock = Stock(played, found, self.seed)
            tried.append((played, homework(stock, self.age)))
        return min(tried, key=lambda one: unevenness(one[1], self.age))

    def _course(self, weeks: int) -> list[Game]:
        if not self._lasts(weeks):
            most = WEEKS_PER_GAME * len(self._suitable())
            cause = (
                Message("club.few-games", n=len(self._suitable()), most=most)
                if most
                else Message("club.no-games")
            )
            raise InputError(Message("club.would-work", cause=cause, way=self._remedy(weeks)), "weeks")
        return course(self._suitable(), weeks, self.age, self.seed, self._effort)

    def _suitable(self) -> list[Game]:
        """The games for pairs that are large enough for a page of puzzles, and need no glue."""
        return [
            game
            for game in catalogue()
            if len(game.players) == 2
            and (game.board.has_pits or game.board.present.bit_count() >= FEWEST_SITES)
            and self._has_pieces(game)
            and game.entry.age <= (self.age or game.entry.age)
            and game.minutes <= (self.minutes or game.minutes)
            and (not (size := self.kit(game).piece) or self._fits(game, size))
        ]

    def _has_pieces(self, game: Game) -> bool:
        return self.piece != options.NO_PIECE or game.rules.pencil

    def _lasts(self, weeks: int) -> bool:
        return weeks <= WEEKS_PER_GAME * len(self._suitable())

    def _remedy(self, weeks: int) -> Message | Setting:
        """The smallest change of one choice that gives enough games, or else of all of them."""
        if change := next((change for change, wish in self._changes() if wish._lasts(weeks)), None):
            return change
        easy = replace(self, minutes=20, piece=options.PIECES["peg"])
        age = next(age for age in count(self.age or 8) if replace(easy, age=age)._lasts(weeks))
        changes = [options.AGE.advised(age), options.MINUTES.advised(20)]
        changes += [options.PIECE.advised("peg")] if self.piece is not None else []
        return joined(" ", changes)

    def _changes(self) -> Iterator[tuple[Setting, "ClubWish"]]:
        if self.piece is not None:
            yield options.PAPER.advised("a3"), replace(self, paper="a3")
            for name, size in options.PIECES.items():
                yield options.PIECE.advised(name), replace(self, piece=size)
        for minutes in range(5, 30, 5) if self.minutes else ():
            yield options.MINUTES.advised(minutes), replace(self, minutes=minutes)
        for age in range(self.age or 10, 10):
            yield options.AGE.advised(age), replace(self, age=age)

    def _fits(self, game: Game, size: float) -> bool:
        return self.fits(game, size, self.paper)

    def kit(self, game: Game) -> Kit:
        """A pencil saves glue and heaps of pieces. A game that was named gets the piece that was named."""
        if self.piece == options.NO_PIECE:
            return kit_for(game, None, pencils=True)
        if not game.rules.pencil or (self.games and self.piece):
            return kit_for(game, self.piece)
        awkward = game.supply_total > MANY_PIECES or not (
            game.entry.own or self._fits(game, self.piece or HANDY_PIECE)
        )
        return kit_for(game, self.piece, awkward)

    def _effort(self, game: Game) -> float:
        """How much work it is for the teacher to get this game ready, from 0."""
        kit = self.kit(game)
        if kit.kind != "pieces":  # a board that is drawn on is copied again and again
            return 0.3 + (kit.kind == "pencils") * (1.2 if self.piece else 0.7)
        fiddly = not self._fits(game, min(self.piece or HANDY_PIECE, HANDY_PIECE))
        heap = kit.total / MANY_PIECES * math.sqrt(max(self.pupils / USUAL_PUPILS, 1))
        return heap + fiddly + 2 * any(supply.name in SPECIAL for supply in kit.supply)
