"""Homework that gets harder from week to week.

Each week's page is chosen by itself, as near to an even slope as its game's puzzles allow. So another
game in one week changes no other week.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from statistics import fmean

from boardpress.budget import Progress
from boardpress.games.game import Game
from boardpress.puzzles.bank import banked, find_puzzles
from boardpress.puzzles.finder import Puzzle, choose_tasks

PER_PAGE = 3
SEARCHED = 9  # spare puzzles that a search looks for, beyond those that the weeks need
SPARE = 5  # a seed leaves out one in so many of the bank's puzzles, so that terms differ
EASIEST, HARDEST = 60, 440  # mean difficulties: about all one star, and all three
EVENNESS = 0.03  # the weight of the gap within a page, beside its distance from the slope
FELT = 40  # a page that is easier by so much has more than one easier puzzle

Homework = tuple[Puzzle, ...]  # from easy to hard


def difficulty(page: Homework) -> float:
    return fmean(puzzle.difficulty for puzzle in page) if page else 0


def slope(weeks: int, age: int | None) -> list[float]:
    """The difficulty that each week aims at. Younger children and shorter terms end lower."""
    top = min(HARDEST, EASIEST + 95 * max((age or 8) - 4, 1), EASIEST + 90 * weeks)
    return [EASIEST + (top - EASIEST) * week / max(weeks - 1, 1) for week in range(weeks)]


def stock_of(game: Game, weeks: int, seed: int, progress: Progress | None) -> list[Puzzle]:
    """The puzzles from which so many weeks choose. A game that has no bank needs a search."""
    if not (bank := banked(game)):
        count = SEARCHED + PER_PAGE * weeks
        return find_puzzles(game, choose_tasks(game), count, seed, progress=progress).puzzles
    left_out = len(bank.puzzles) // SPARE if len(bank.puzzles) > SEARCHED + 2 * PER_PAGE * weeks else 0
    return Random(seed).sample(bank.puzzles, len(bank.puzzles) - left_out)


def page_near(aim: float, stock: Sequence[Puzzle], used: Collection[Puzzle]) -> Homework:
    """The page of unused puzzles whose mean difficulty is nearest to the aim."""
    left = sorted((puzzle for puzzle in stock if puzzle not in used), key=lambda puzzle: puzzle.difficulty)
    if len(left) <= PER_PAGE:
        return tuple(left)

    def miss(page: tuple[tuple[int, int], ...]) -> float:
        (_, easy), (_, middle), (_, hard) = page
        return abs((easy + middle + hard) / PER_PAGE - aim) + EVENNESS * (hard - easy)

    best = min(combinations(enumerate(puzzle.difficulty for puzzle in left), PER_PAGE), key=miss)
    return tuple(left[place] for place, _ in best)


def setbacks(pages: Mapping[int, Homework]) -> Iterator[tuple[int, int]]:
    """Yields (earlier, later) for each week whose homework is noticeably easier than an earlier one's."""
    hardest = 0
    for number in sorted(number for number, page in pages.items() if page):
        if not hardest or difficulty(pages[number]) >= difficulty(pages[hardest]):
            hardest = number
        elif difficulty(pages[number]) < difficulty(pages[hardest]) - FELT:
            yield hardest, number
