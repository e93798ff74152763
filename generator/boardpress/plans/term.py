"""A club's weeks in detail: their boards, their timetables and their homework."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from boardpress.budget import Progress, stage
from boardpress.games.game import Game
from boardpress.geometry.symbols import is_dark
from boardpress.plans.club import ClubWish
from boardpress.plans.course import Week
from boardpress.plans.homework import Homework, page_near, slope, stock_of
from boardpress.plans.investigation import written
from boardpress.plans.kit import Kit
from boardpress.plans.seating import boards_for
from boardpress.plans.timetable import timetable

SPECIAL = ("two-sided", "neutral", "seed", "stick")
# The steps of each kind of week, with their minutes in a lesson of 45. The two projects have their own.
STEPS = {
    "new": {"homework": 4, "show": 8, "play": 24, "talk": 5, "close": 4},
    "two": {"homework": 4, "show": 5, "play": 11, "show-2": 5, "play-2": 12, "talk": 4, "close": 4},
    "again": {"homework": 4, "recall": 3, "focus": 7, "play": 22, "talk": 5, "close": 4},
    "tournament": {"homework": 3, "seat": 4, "rounds": 33, "honour": 5},
}


class GameInWeek(NamedTuple):
    """A game's boards in one week."""

    game: Game
    kit: Kit
    tables: int
    first: int  # the week that brings its rules, and its boards unless they are drawn on
    weeks_played: int  # before this one


@dataclass(frozen=True)
class Term:
    wish: ClubWish
    planned: Sequence[Week]
    replacements: Mapping[int, Game]

    @cached_property
    def weeks(self) -> list[Week]:
        other = self.replacements
        return [
            self.wish.replaced(one, other[one.number]) if one.number in other else one for one in self.planned
        ]

    def uses(self, week: Week) -> list[GameInWeek]:
        found = []
        for game in _on_own_boards(week):
            weeks = [one for one in self.weeks[: week.number] if game in _on_own_boards(one)]
            played = sum(one.kind == "play" for one in weeks[:-1])
            tables = boards_for(self.wish.pupils, len(game.players))
            found.append(GameInWeek(game, self.wish.kit(game), tables, weeks[0].number, played))
        return found

    def taught_in(self, week: Week) -> int | None:
        """The first earlier week that has brought the rules of this week's game, perhaps on another board."""
        kin = week.games[0].entry.lineage[:1]
        earlier = self.weeks[: week.number - 1]
        return next(
            (one.number for one in earlier for game in _on_own_boards(one) if game.entry.lineage[:1] == kin),
            None,
        )

    def timetable(self, week: Week) -> list[tuple[str, int, int]]:
        """The steps of a week of play or a tournament. They begin with any homework that is still open."""
        uses = self.uses(week)
        kind: str = week.kind
        if kind == "play":
            kind = "two" if uses[1:] else "again" if uses[0].weeks_played else "new"
        before = [one.kind for one in self.planned[: week.number - 1] if one.kind in ("play", "tournament")]
        was_set = before[-1:] == ["play"]
        steps = {name: share for name, share in STEPS[kind].items() if was_set or name != "homework"}
        return timetable(self.wish.lesson_minutes, steps)

    def homework(self, progress: Progress | None = None) -> dict[int, Homework]:
        """Each week's page, by its number. Planned weeks choose first, so a replaced one changes no other."""
        aims, pages = slope(len(self.planned), self.wish.age), dict[int, Homework]()
        games = _homework_games(self.planned)
        changed = {n: self.replacements[n] for n in games if n in self.replacements}
        weeks_of = dict.fromkeys(changed.values(), len(changed)) | Counter(games.values())
        stocks = {
            game: stock_of(game, weeks, self.wish.seed, stage(progress, n, len(weeks_of)))
            for n, (game, weeks) in enumerate(weeks_of.items())
        }
        for number, game in (*games.items(), *changed.items()):
            used = [one for n, page in pages.items() if n != number for one in page]
            pages[number] = page_near(aims[number - 1], stocks[game], used)
        return pages

    def homework_game(self, week: Week) -> Game | None:
        game = _homework_games(self.planned).get(week.number)
        return game and self.replacements.get(week.number, game)


def to_collect(kits: Iterable[tuple[Kit, int, int]]) -> Counter[str]:
    """The pieces that are enough for each of these kits in turn.

    Each kit comes with its number of tables and of players. Animals count as plain light or dark pieces.
    """
    most = Counter[str]()
    for kit, tables, players in kits:
        needed = Counter[str]()
        for supply in kit.supply:
            is_special = supply.name in SPECIAL or players > 2
            name = supply.name if is_special else "dark" if is_dark(supply.look) else "light"
            needed[name] += supply.number * tables
        most |= needed
    return most


def _on_own_boards(week: Week) -> tuple[Game, ...]:
    """The games that a week plays on their usual boards. A written investigation has a smaller one."""
    has_form = week.kind == "investigate" and not week.is_machine and written(week.games[0])
    return () if has_form else week.games


def _homework_games(weeks: Sequence[Week]) -> dict[int, Game]:
    """The game of each week's homework, by the week's number. Only a week of play sets any."""
    return {week.number: week.games[-1] for week in weeks if week.kind == "play"}
