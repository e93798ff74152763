"""From what a teacher has asked for to a club's weeks."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from boardpress import options
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.messages import Message, Setting, joined
from boardpress.plans import invention
from boardpress.plans.course import Limits, Week, chosen_course, inventions, named_course, offered_units
from boardpress.plans.investigation import laddered_ids, written
from boardpress.plans.kit import Kit, check_pencils, kit_for

USUAL_WEEKS = 10
USUAL_PUPILS = 12
USUAL_AGE = 8
HANDY_PIECE = 20  # mm; a board for smaller pieces is fiddly
MANY_PIECES = 40  # for one board; with more, pencils are preferred
OUTGROWN = 6  # years after the age for which a game is meant
PLAYING = 0.6  # the share of a lesson that one game may take
ROUNDS_SHARE, CHANGE = 0.73, 2  # the share of a lesson for a tournament's rounds; the minutes between two

# How many sheets of that paper a game's board takes for pieces of that size. 3 stands for any more than 2.
SheetCount = Callable[[Game, float, str], int]


@dataclass(frozen=True)
class ClubWish:
    """What a teacher has asked of a club, and what follows from that."""

    sheets: SheetCount
    games: Sequence[Game] = ()
    weeks: int | None = None
    pupils: int = USUAL_PUPILS
    age: int | None = None
    minutes: int | None = None  # of one game
    piece: float | None = None  # NO_PIECE if the class has only pencils
    seed: int = 1
    paper: str = "a4"
    lesson_minutes: int = 45

    def course(self) -> list[Week]:
        """The planned weeks. Raises InputError, with advice, if too few games suit the class."""
        if len(self.games) > options.MOST_WEEKS:
            raise InputError(Message("club.too-many-games", most=options.MOST_WEEKS), "game")
        if self.length < len(self.games):
            raise InputError(Message("club.too-few-weeks", games=len(self.games), weeks=self.length), "weeks")
        if self.games:
            for game in self.games:
                self.check(game)
            return named_course(self.games, self.length, self._limits)
        if self.pupils < 2:
            raise InputError(Message("club.one-pupil", n=2), "pupils")
        if self._most_weeks < self.length:
            raise InputError(Message("club.would-work", cause=self._shortage(), way=self._remedy()), "weeks")
        units = offered_units(self._limits, self.length)
        return chosen_course(units, self.length, inventions(self._limits, self.length), self.seed)

    @property
    def length(self) -> int:
        return self.weeks or len(self.games) or USUAL_WEEKS

    @property
    def longest_game(self) -> int:
        return min(self.minutes or self.lesson_minutes, int(PLAYING * self.lesson_minutes))

    def check(self, game: Game) -> None:
        """Refuses a named game that this class cannot play."""
        if len(game.players) > self.pupils:
            raise InputError(Message("club.too-few-pupils", game=game, n=len(game.players)), "pupils")
        if self.piece == options.NO_PIECE:
            check_pencils(game)

    def replaced(self, week: Week, game: Game) -> Week:
        """The week with another game. It is a week of play, unless that game can do what the week did."""
        self.check(game)
        can = {"investigate": self._investigates(game, False), "tournament": self.rounds(game) > 1}
        return Week(week.kind if can.get(week.kind) else "play", (game,), number=week.number)

    def kit(self, game: Game) -> Kit:
        """What the class plays this game with.

        Pencils are chosen where pieces would need a glued board or too many of them, unless the teacher has
        named both the games and the piece.
        """
        if self.piece == options.NO_PIECE:
            return kit_for(game, None, pencils=True)
        if not game.rules.pencil or (self.games and self.piece):
            return kit_for(game, self.piece)
        is_tiled = not game.entry.own and self.sheets(game, self.piece or HANDY_PIECE, self.paper) > 1
        return kit_for(game, self.piece, game.supply_total > MANY_PIECES or is_tiled)

    def rounds(self, game: Game) -> int:
        """How many rounds of a tournament fit into one lesson, or 0 if the game or the class allows none."""
        fitting = int(ROUNDS_SHARE * self.lesson_minutes) // (game.minutes + CHANGE)
        return fitting if len(game.players) == 2 and self.pupils >= 4 else 0

    # What the class can do

    @property
    def _limits(self) -> Limits:
        has_pieces = self.piece != options.NO_PIECE and (self.piece or 0) <= invention.LARGEST_PIECE
        invents = has_pieces and self._age >= invention.YOUNGEST
        return Limits(
            self._plays, self._investigates, self.rounds, invents, 4 if self._age >= 9 else math.inf
        )

    @property
    def _age(self) -> int:
        return self.age or USUAL_AGE

    def _has_pieces(self, game: Game) -> bool:
        return self.piece != options.NO_PIECE or game.rules.pencil

    def _plays(self, game: Game, may_glue: bool) -> bool:
        suits = 0 <= min(self._age, 10) - game.entry.age < OUTGROWN and game.minutes <= self.longest_game
        if not (suits and self._has_pieces(game)):
            return False
        size = self.kit(game).piece
        return not size or self.sheets(game, size, self.paper) <= 1 + may_glue

    def _investigates(self, game: Game, is_machine: bool) -> bool:
        """Whether a week can investigate the game, or train its learning machine.

        Only catalogue games are offered, because an own game may turn out to have no ladder. The machine, and
        a ladder that the solver found, use the club's boards again, so those must not have been drawn on.
        """
        if game.twin not in laddered_ids() or self.pupils < 2 or game.entry.age > self._age:
            return False
        if is_machine or not written(game):
            return self.kit(game).kind != "pencils"
        is_drawn = game.rules.pencil and not game.board.is_tallied
        return is_drawn or (self.piece != options.NO_PIECE and (self.piece or 0) <= options.PIECES["cap"])

    # Refusing

    @cached_property
    def _most_weeks(self) -> int:
        offers = sum(map(len, offered_units(self._limits, self.length).values()))
        return offers and offers + inventions(self._limits, self.length)

    def _shortage(self) -> Message:
        possible = (n for n in range(self._most_weeks, 0, -1) if replace(self, weeks=n)._most_weeks >= n)
        return (
            Message("club.few-games", most=most) if (most := next(possible, 0)) else Message("club.no-games")
        )

    def _remedy(self) -> Message | Setting:
        """The smallest change of one choice that gives enough weeks, or else of all of them."""
        for change, wish in self._changes():
            if wish._most_weeks >= self.length:
                return change
        easy = replace(self, minutes=25, piece=options.PIECES["peg"], lesson_minutes=45)
        age = next(
            age
            for age in count(min(self._age, USUAL_AGE))
            if replace(easy, age=age)._most_weeks >= self.length
        )
        changes = [options.AGE.advised(age), options.MINUTES.advised(25)]
        changes += [options.PIECE.advised("peg")] * (self.piece is not None)
        changes += [options.WEEK_MINUTES.advised(45)] * (self.lesson_minutes < 45)
        return joined(" ", changes)

    def _changes(self) -> Iterator[tuple[Setting, "ClubWish"]]:
        if self.piece is not None:
            yield options.PAPER.advised("a3"), replace(self, paper="a3")
            for name, size in options.PIECES.items():
                yield options.PIECE.advised(name), replace(self, piece=size)
        for minutes in range(5, 30, 5) if self.minutes else ():
            yield options.MINUTES.advised(minutes), replace(self, minutes=minutes)
        yield options.WEEK_MINUTES.advised(45), replace(self, lesson_minutes=45)
        for age in range(self.age or 10, 10):
            yield options.AGE.advised(age), replace(self, age=age)
