"""A course: units of a few weeks around one idea, and what is done in each week."""

import tomllib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from boardpress.games.game import Game
from boardpress.games.loader import from_catalogue
from boardpress.messages import Message

Kind = Literal["play", "investigate", "tournament", "invent"]

UNIT_WEEKS = 4.3  # on average
YEAR = 20  # a course of at least so many weeks includes the well-known games
WEEKS_TO_AN_INVENTION, MOST_INVENTIONS = 10, 2
VERY_SHORT, SHORT = 3, 5  # minutes; a very short game shares its week with a short one
DEEP = 3  # the level from which a main game needs a second week more than its unit needs another game
# A course that is too short for all of a unit's weeks has those with the lowest ranks.
MAIN, OPENER, INVESTIGATION, TOURNAMENT, OTHER_GAME, SECOND_INVESTIGATION, LATER_WEEK = range(7)


@dataclass(frozen=True)
class Week:
    kind: Kind
    games: tuple[Game, ...] = ()
    unit: str = ""
    is_machine: bool = False
    number: int = 0


class Offer(NamedTuple):
    """A week that a course may have."""

    rank: float
    week: Week


class Limits(NamedTuple):
    """What a class can do."""

    plays: Callable[[Game, bool], bool]  # the flag allows a board that is glued from two sheets
    investigates: Callable[[Game, bool], bool]  # the flag asks about its learning machine instead
    rounds: Callable[[Game], int]  # how many rounds of a tournament fit into one lesson
    invents: bool
    level: float  # games of this level or above are a challenge that the class should not miss


@cache
def _units() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_name("units.toml").read_text("utf-8"))


def offered_units(limits: Limits, weeks: int) -> dict[str, list[Offer]]:
    """The weeks that each unit offers. A unit is left out if the class can play none of its games."""
    found = {name: list(_unit(name, unit, limits, weeks >= YEAR)) for name, unit in _units().items()}
    return {name: offers for name, offers in found.items() if offers}


def inventions(limits: Limits, weeks: int) -> int:
    return min(weeks // WEEKS_TO_AN_INVENTION, MOST_INVENTIONS) * limits.invents


def chosen_course(units: dict[str, list[Offer]], weeks: int, invented: int, seed: int) -> list[Week]:
    """Chooses units until they fill the weeks. Each seed begins the choice at another unit.

    The caller has made sure that the units offer enough weeks. `invented` of the weeks go to inventing games.
    """
    names = sorted(units, key=lambda name: _units()[name]["choice"])
    names = [*names[(seed - 1) % len(names) :], *names[: (seed - 1) % len(names)]]
    if weeks >= YEAR:
        names.sort(key=lambda name: not _units()[name].get("well_known"))
    count = max(round((weeks - invented) / UNIT_WEEKS), 1)
    while sum(len(units[name]) for name in names[:count]) < weeks - invented:
        count += 1
    offers = [offer for name in units if name in names[:count] for offer in units[name]]
    return _numbered(_with_inventions(_best(offers, weeks - invented), invented))


def _with_inventions(weeks: Sequence[Week], count: int) -> list[Week]:
    """Spreads the weeks of invention evenly. Each follows a unit, and the last one ends the course."""
    course = list(weeks)
    for part in range(count, 0, -1):
        ends = [n for n in range(1, len(course)) if course[n].unit != course[n - 1].unit]
        even = len(weeks) * part / count
        course.insert(min([*ends, len(course)], key=lambda end: abs(end - even)), Week("invent"))
    return course


def named_course(games: Sequence[Game], weeks: int, limits: Limits) -> list[Week]:
    """Each game has a week, in this order. Spare weeks go first to the hardest games."""
    offers, hardest = [], sorted(range(len(games)), key=lambda n: (-games[n].entry.level, -n))
    for place, game in enumerate(games):
        play, share = Week("play", (game,)), hardest.index(place) / len(games)
        offers += [Offer(MAIN, play), Offer(OPENER + share, play)]
        if game not in games[:place] and limits.investigates(game, False):
            offers.append(Offer(INVESTIGATION + 2 * share, Week("investigate", (game,))))
        offers += (Offer(LATER_WEEK + n + share, play) for n in range(weeks - len(games)))
    return _numbered(_best([*offers, *_tournament(games[::-1], limits, "")], weeks))


def _unit(name: str, unit: dict[str, Any], limits: Limits, is_long: bool) -> Iterator[Offer]:
    """The weeks that one unit of units.toml offers this class, in their order."""

    def suited(line: str) -> Game | None:
        may_glue = is_long and unit.get("well_known", False) and line == unit["main"]
        return next(
            (game for game in map(from_catalogue, line.split(" or ")) if limits.plays(game, may_glue)), None
        )

    games = {line: game for line in unit["games"] if (game := suited(line))}
    if not games:
        return
    main, groups = games.get(unit["main"], [*games.values()][-1]), _sharing_weeks([*games.values()])
    for place, group in enumerate(groups):
        play, rank = Week("play", group, name), MAIN if main in group else OTHER_GAME if place else OPENER
        rank = min(rank, INVESTIGATION) if group[-1].entry.level >= limits.level else rank
        yield Offer(rank + place / 10, play)
        for number, (key, line) in enumerate(unit["investigations"].items()):
            is_machine = key == "machine"
            if games.get(line) not in group:
                continue
            if limits.investigates(game := games[line] if is_machine else from_catalogue(key), is_machine):
                week = Week("investigate", (game,), name, is_machine)
                yield Offer(max(SECOND_INVESTIGATION if number else INVESTIGATION, rank + 0.5), week)
        later = replace(play, games=group[-1:])
        is_deep = main in group and main.entry.level >= DEEP
        yield Offer(TOURNAMENT + 0.5 if is_deep else LATER_WEEK + (main not in group), later)
        yield Offer(LATER_WEEK + 2 + (main not in group), later)
    yield from _tournament([main, *groups[0][::-1]], limits, name)


def _sharing_weeks(games: Sequence[Game]) -> list[tuple[Game, ...]]:
    """Groups the games into weeks. A very short game shares its week with a short one that follows."""
    groups: list[tuple[Game, ...]] = []
    for game in games:
        if groups and len(groups[-1]) == 1 and groups[-1][0].minutes <= VERY_SHORT and game.minutes <= SHORT:
            groups[-1] += (game,)
        else:
            groups.append((game,))
    return groups


def _tournament(games: Sequence[Game], limits: Limits, unit: str) -> list[Offer]:
    """Offers a tournament of the first game that is quick enough for three rounds, or else for two."""
    quick = [game for least in (3, 2) for game in games if limits.rounds(game) >= least]
    return [Offer(TOURNAMENT, Week("tournament", (game,), unit)) for game in quick[:1]]


def _best(offers: Sequence[Offer], count: int) -> list[Week]:
    """The weeks with the lowest ranks, in their original order."""
    kept = sorted(range(len(offers)), key=lambda n: offers[n].rank)[:count]
    return [offers[n].week for n in sorted(kept)]


def _numbered(weeks: Sequence[Week]) -> list[Week]:
    return [replace(week, number=number) for number, week in enumerate(weeks, 1)]


def misfits(games: Sequence[Game], age: int | None, minutes: int | None) -> Iterator[Message]:
    """The named games that are for older children, or take too long."""
    for game in games:
        if age and game.entry.age > age:
            yield Message("club.too-young", game=game, age=game.entry.age)
        if minutes and game.minutes > minutes:
            yield Message("club.too-long", game=game, minutes=game.minutes)


def doubts(games: Sequence[Game], age: int | None, minutes: int | None) -> Iterator[Message]:
    """Notices about named games that do not suit the class, or that would be better in another order."""
    yield from misfits(games, age, minutes)
    for place, game in enumerate(games):
        for later in games[place + 1 :]:
            if later.id in game.entry.after and later not in games[:place]:
                yield Message("club.better-first", game=game, first=later)
