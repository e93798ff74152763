"""A lesson's puzzles: a card for each board, with an easier and a harder one of that board's game."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from boardpress.budget import Progress, stage
from boardpress.documents.game_pages import GamePages
from boardpress.documents.puzzles import Worksheet, find_worksheet
from boardpress.documents.templates import lay_out
from boardpress.layout.page import Page
from boardpress.layout.theme import Theme
from boardpress.plans.lesson import MOST_CARDS
from boardpress.puzzles.finder import choose_tasks

DRAWN = 3  # puzzles, one of each grade, from which a card's two are taken
ROOMY, WIDE, LARGE_PRINT = 8, 4, 3  # cards to a sheet; so few as WIDE take its whole width
COARSE = 11, 9  # sites across and down, of a board that can be read on the smallest card


def easy_and_hard(every: Sequence[GamePages], seed: int, progress: Progress | None) -> list[Worksheet]:
    """For each game. One that has no puzzles borrows another's; if none has any, the list is empty."""
    found = [
        find_worksheet(
            own, choose_tasks(own.game), DRAWN, seed, progress=stage(progress, number, len(every))
        )[0]
        for number, own in enumerate(every)
    ]
    pairs = [sheet and _easiest_and_next_grade(sheet) for sheet in found]
    spare = next(filter(None, pairs), None)
    return [sheet or spare for sheet in pairs] if spare else []


def _easiest_and_next_grade(sheet: Worksheet) -> Worksheet:
    easiest, *others = sorted(sheet.puzzles, key=lambda puzzle: puzzle.stars)
    harder = [puzzle for puzzle in others if puzzle.stars > easiest.stars] or others[::-1]
    return replace(sheet, puzzles=[easiest, *harder[:1]], example=None)


def distinct(sheets: Sequence[Worksheet]) -> list[Worksheet]:
    return list({sheet.game: sheet for sheet in sheets}.values())


def card_sheets(cards: Sequence[Worksheet], spare: int, keeps_limit: bool) -> int:
    """The cards shrink to fit the spare sheets. A fine board does so only where the limit is a promise."""
    if cards[0].pages.theme.large_print:
        return math.ceil(len(cards) / LARGE_PRINT)
    is_coarse = all(map(_is_coarse, distinct(cards)))
    least, roomy = (math.ceil(len(cards) / each) for each in (MOST_CARDS, ROOMY if is_coarse else WIDE))
    return max(least, min(spare, roomy)) if keeps_limit or (is_coarse and spare >= least) else roomy


def _is_coarse(sheet: Worksheet) -> bool:
    box = sheet.game.board.bounds
    return box.width <= COARSE[0] and box.height <= COARSE[1] and not sheet.has_long_board


def card_pages(cards: Sequence[Worksheet], sheets: int, theme: Theme) -> list[Page]:
    """The puzzles are numbered through all games, as their answers are on the teacher's page."""
    each, number = math.ceil(len(cards) / sheets), count(1)
    across = 1 if each <= WIDE else 2
    faces = {
        sheet.game: [(next(number), sheet.card(puzzle)) for puzzle in sheet.puzzles]
        for sheet in distinct(cards)
    }
    rows = math.ceil(each / across)
    lang = cards[0].pages.langs[0]
    return lay_out("lesson_cards.xml", theme, lang, cards=cards, faces=faces, across=across, rows=rows)
