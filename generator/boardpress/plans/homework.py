"""Homework that gets harder from week to week.

Each week has more puzzles to offer than its page holds. The pages are then chosen together,
because an easy game late in the term holds down every week before it.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations, pairwise
from random import Random
from typing import NamedTuple

from boardpress.games.game import Game
from boardpress.puzzles.bank import banked, find_puzzles
from boardpress.puzzles.finder import Finder, Found, Puzzle, choose_tasks
from boardpress.puzzles.likeness import pattern

PER_PAGE = 4
ON_OFFER = 8  # for one page
MORE = 3  # puzzles to look for, where a week's offer is too easy or too hard
MOST_SEARCHES = 8  # in one club, to mend setbacks
REACH = 5  # weeks, over which one game can hold the others down or up
NEAR = 30  # so close to its aim, an offer is left as it is
EASIEST, HARDEST = 60, 440  # mean difficulties: about all one star, and all three
SETBACK = 1e9  # outweighs any distance from the even slope


class Homework(NamedTuple):
    puzzles: tuple[Puzzle, ...] = ()  # from easy to hard
    example: Puzzle | None = None

    @property
    def difficulty(self) -> float:
        return sum(puzzle.difficulty for puzzle in self.puzzles) / max(len(self.puzzles), 1)

    @property
    def stars(self) -> float:
        return sum(puzzle.stars for puzzle in self.puzzles) / max(len(self.puzzles), 1)


class Grade(NamedTuple):
    """How hard a page is."""

    difficulty: float
    stars: float

    @classmethod
    def of(cls, page: Homework) -> "Grade":
        return cls(page.difficulty, page.stars)

    def exceeds(self, other: "Grade") -> bool:
        return self.difficulty > other.difficulty and self.stars >= other.stars


def puzzles_for(game: Game, weeks: int, seed: int) -> Found:
    return find_puzzles(game, choose_tasks(game), ON_OFFER + (weeks - 1) * (PER_PAGE + 1), seed)


@lru_cache(64)
def _more(game: Game, stars: int, seed: int) -> list[Puzzle]:
    """The results are kept, since a course that changes one game asks again for the others."""
    if bank := banked(game):
        fitting = [puzzle for puzzle in bank.puzzles if puzzle.stars == stars]
        return Random(seed).sample(fitting, len(fitting))
    return Finder(game, choose_tasks(game), MORE, seed, stars).find().puzzles


def by_puzzles(games: Sequence[Game], found: Mapping[Game, Found]) -> list[Game]:
    """Of games that are equally hard to play, the one with the easier puzzles comes first."""
    return sorted(games, key=lambda game: (game.entry.level, Homework(tuple(found[game].puzzles)).difficulty))


def homework(stock: "Stock", age: int | None, done: Callable[[], None] = lambda: None) -> list[Homework]:
    """Each week's page. More puzzles are looked for where that helps. `done` is called once for each week."""
    aims = slope(len(stock.offers), age)
    for week, aim in enumerate(aims):
        stock.reach(week, aim)
        done()
    for _ in range(MOST_SEARCHES):
        pages = graded(stock.offers, aims)
        needs = _searches(pages, setbacks(pages))
        likes = (wish for wish in _searches(pages, _flats(pages, aims)) if wish[1] in stock.plenty(wish[0]))
        if not any(stock.widen(week, stars) for week, stars in chain(needs, likes)):
            return pages
    return graded(stock.offers, aims)


def slope(weeks: int, age: int | None) -> list[float]:
    """The difficulty that each week aims at. Younger children and shorter terms end lower."""
    top = min(HARDEST, EASIEST + 95 * max((age or 8) - 4, 1), EASIEST + 90 * weeks)
    return [EASIEST + (top - EASIEST) * week / max(weeks - 1, 1) for week in range(weeks)]


class Stock:
    """The puzzles on offer for each week. None is offered twice."""

    def __init__(self, games: Sequence[Game], found: Mapping[Game, Found], seed: int) -> None:
        """Of a game's weeks, the later ones get the harder puzzles."""
        self.offers = [Homework()] * len(games)
        self._games = games
        self._seed = seed
        self._tries = Counter[tuple[Game, int]]()
        self._barren: set[tuple[Game, int]] = set()
        for game, (puzzles, example, *_) in found.items():
            weeks = self._weeks(game)
            ends = (-(-len(puzzles) * n // len(weeks)) for n in range(len(weeks) + 1))
            for week, (start, end) in zip(weeks, pairwise(ends)):
                self.offers[week] = Homework(tuple(puzzles[start:end]), example)

    def plenty(self, week: int) -> list[int]:
        """The stars that its game has shown more than once. A search for others is long and mostly vain."""
        shown = Counter(puzzle.stars for puzzle in self._known(self._games[week]))
        return [stars for stars, times in shown.items() if times > 1]

    def reach(self, week: int, aim: float) -> None:
        puzzles, shown = self.offers[week].puzzles, self.plenty(week)
        easiest, hardest = Homework(puzzles[:PER_PAGE]), Homework(puzzles[-PER_PAGE:])
        if easiest.difficulty > aim + NEAR and easiest.stars > min(shown, default=3):
            self.widen(week, min(shown))
        elif hardest.difficulty < aim - NEAR and 0 < hardest.stars < max(shown, default=0):
            self.widen(week, max(shown))

    def widen(self, week: int, stars: int) -> bool:
        """Whether the game had more puzzles of so many stars."""
        game, offer = self._games[week], self.offers[week]
        if (game, stars) in self._barren:
            return False
        known = {pattern(game.rules, puzzle.position) for puzzle in self._known(game)}
        self._tries[game, stars] += 1
        found = _more(game, stars, self._seed + self._tries[game, stars])
        new = [puzzle for puzzle in found if pattern(game.rules, puzzle.position) not in known][:MORE]
        self.offers[week] = offer._replace(
            puzzles=tuple(sorted([*offer.puzzles, *new], key=lambda puzzle: puzzle.difficulty))
        )
        if len(found) < MORE or not new:
            self._barren.add((game, stars))
        return bool(new)

    def _weeks(self, game: Game) -> list[int]:
        return [week for week, other in enumerate(self._games) if other is game]

    def _known(self, game: Game) -> list[Puzzle]:
        offers = (self.offers[week] for week in self._weeks(game))
        return [puzzle for offer in offers for puzzle in (*offer.puzzles, offer.example) if puzzle]


def graded(offers: Sequence[Homework], aims: Sequence[float]) -> list[Homework]:
    """One page from each offer: with the fewest setbacks, and then as near to its aim as can be."""
    return _best_way(offers, aims)[1]


def _best_way(offers: Sequence[Homework], aims: Sequence[float]) -> tuple[float, list[Homework]]:
    weeks = [n for n, offer in enumerate(offers) if offer.puzzles]
    step = (aims[-1] - aims[0]) / max(len(aims) - 1, 1)
    paths: list[tuple[float, Grade, tuple[Homework, ...]]] = [(0, Grade(-math.inf, 0), ())]
    for week in weeks:
        longer = []
        for page in _pages(offers[week], max(step / 8, 1)):
            grade = Grade.of(page)
            cost, before = min(
                ((cost + _strain(last, grade, step), before) for cost, last, before in paths),
                key=lambda path: path[0],
            )
            longer.append((cost + (grade.difficulty - aims[week]) ** 2, grade, (*before, page)))
        paths = longer
    cost, _, way = min(paths, key=lambda path: path[0])
    chosen = dict(zip(weeks, way))
    return cost, [chosen.get(n, Homework()) for n in range(len(offers))]


def _strain(last: Grade, grade: Grade, step: float) -> float:
    """A step that a child would not feel is nearly as bad as none."""
    if not grade.exceeds(last):
        return SETBACK
    return 100 * max(step / 2 - (grade.difficulty - last.difficulty), 0) ** 2


def _pages(offer: Homework, grain: float) -> list[Homework]:
    """The easiest, the hardest, and of pages that are about as hard the one with the most ideas."""
    chosen = combinations(offer.puzzles, min(PER_PAGE, len(offer.puzzles)))
    pages = [offer._replace(puzzles=puzzles) for puzzles in chosen]
    varied = sorted(pages, key=lambda page: len({puzzle.idea for puzzle in page.puzzles}))
    return [*{(page.difficulty // grain, page.stars): page for page in varied}.values(), pages[0], pages[-1]]


def setbacks(pages: Sequence[Homework]) -> Iterator[tuple[int, int]]:
    """The places of two pages in a row, of which the second is no harder."""
    places = [n for n, page in enumerate(pages) if page.puzzles]
    return ((a, b) for a, b in pairwise(places) if not Grade.of(pages[b]).exceeds(Grade.of(pages[a])))


def worst_week(offers: Sequence[Homework], pages: Sequence[Homework], age: int | None) -> int | None:
    """The week that the others would climb best without. It need not be the one of the setback."""
    aims = slope(len(offers), age)
    if not (setback := next(chain(setbacks(pages), _flats(pages, aims)), None)):
        return None
    near = range(max(setback[0] - REACH, 0), min(setback[1] + REACH + 1, len(offers)))
    return min(near, key=lambda week: _best_way([*offers[:week], Homework(), *offers[week + 1 :]], aims)[0])


def unevenness(pages: Sequence[Homework], age: int | None) -> tuple[int, int]:
    """How many steps go down, and how many a child would not feel."""
    return len(list(setbacks(pages))), len(list(_flats(pages, slope(len(pages), age))))


def _flats(pages: Sequence[Homework], aims: Sequence[float]) -> Iterator[tuple[int, int]]:
    """Pairs of pages in a row, of which the second is harder by under a third of the step aimed at."""
    places = [n for n, page in enumerate(pages) if page.puzzles]
    for a, b in pairwise(places):
        if 3 * (pages[b].difficulty - pages[a].difficulty) < aims[b] - aims[a]:
            yield a, b


def _searches(pages: Sequence[Homework], pairs: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Weeks, and the stars of the puzzles that might set those pairs further apart."""
    for earlier, later in pairs:
        if pages[later].stars < 3:
            yield later, min(pages[later].puzzles[0].stars + 1, 3)
        if pages[earlier].stars > 1:
            yield earlier, max(pages[earlier].puzzles[-1].stars - 1, 1)
