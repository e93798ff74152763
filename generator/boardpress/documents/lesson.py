"""The command `lesson`: the teacher's page, and then exactly the sheets that the tables need."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from boardpress import commands, options
from boardpress.documents.fits import catalogue_fits
from boardpress.documents.game_pages import GamePages
from boardpress.documents.lesson_front import LessonFront
from boardpress.documents.puzzles import Worksheet, find_worksheet
from boardpress.errors import InputError
from boardpress.games.loader import load_all
from boardpress.layout.binder import Part, bind, named
from boardpress.messages import Message, speaker
from boardpress.names.classes import class_of
from boardpress.output.printout import Printout, prints
from boardpress.plans.lesson import LessonPlan
from boardpress.plans.lesson_choice import LessonWish, chosen_plan, named_plan
from boardpress.puzzles.finder import choose_tasks

USUAL_AGE = 7
ANY_AGE = 99
PUZZLES = 4
TO_A_PUZZLE_PAGE = 8  # pupils, if the sheets allow it


@prints(commands.Lesson)
def make_lesson(request: commands.Lesson) -> Printout:
    """One lesson, to print once. Unless games are named, it chooses some that are quick to get ready."""
    lang, words = request.lang, speaker(request.lang, "lesson")
    school = class_of(request.names, request.pupils, lang, column=request.column)
    games = list(dict.fromkeys(load_all(request.games, lang))) if request.games else []
    if school.count < 2 and not games:
        raise InputError(Message("lesson.one-pupil"), "pupils")
    wish = _wish(request, school.count, bool(games))
    plan, notices = named_plan(games, wish) if games else (chosen_plan(wish, request.seed), [])
    every = [
        GamePages(
            one.kit.played(one.game), (lang,), request.theme, one.kit.piece, per_page=plan.per_page(one)
        )
        for one in plan.stations
    ]
    found = [notice for own in every for notice in own.notices(has_rule_page=True)]
    sheet, wanted = _worksheet(request, every), math.ceil(plan.pupils / TO_A_PUZZLE_PAGE)
    title = request.title or words("title")
    front = LessonFront(request, title, plan, school.names, every, sheet if request.answers else None, wanted)
    parts = [Part(front.pages, bookmark=(words("page.teacher"),)), *_for_tables(plan, every)]
    if sheet:
        puzzles = sheet.questions()

        def copies(before: int) -> int:
            """What is left of the allowed sheets goes to the puzzles."""
            return max(min((wish.most_sheets - before) // len(puzzles), wanted), 1)

        parts.append(Part(puzzles, ("puzzles",), (words("page.puzzles"),), copies=copies))
    document, numbers = bind(parts, title, lang, request.theme, request.duplex)
    if wish.piece and all(station.kit.piece is None for station in plan.stations):
        notices.append(Message("lesson.pieces-unused"))
    if numbers.sheets > wish.most_sheets and not games:
        notices.append(Message("lesson.many-sheets", n=numbers.sheets, usual=wish.most_sheets))
    glued = sum(
        len(boards) * plan.copies(one)
        for one, boards, own in zip(plan.stations, plan.boards, every)
        if own.board.pages[1:]
    )
    facts = {**plan.as_json(), "sheets": numbers.sheets, "glued_boards": glued}
    return Printout(
        document, facts, [*school.notices, *notices, *found, *[Message("lesson.no-puzzles")] * (not sheet)]
    )


def _wish(request: commands.Lesson, pupils: int, has_games: bool) -> LessonWish:
    return LessonWish(
        pupils,
        request.minutes,
        request.age or (ANY_AGE if has_games else USUAL_AGE),
        request.piece or None,
        request.piece == options.NO_PIECE,
        request.have,
        request.paper,
        partial(catalogue_fits, lang=request.lang),
    )


def _for_tables(plan: LessonPlan, every: Sequence[GamePages]) -> Iterator[Part]:
    """Each board bears its number, which the children have to find."""
    for number, (station, own) in enumerate(zip(plan.stations, every)):
        part = partial(Part, names=(number,), bookmark=(own.title,))
        is_tight = own.theme.large_print or len(own.board.pages) > 1
        for board in plan.boards[number]:
            name = Message("lesson.page.board" + "-short" * is_tight, n=board).text(own.langs[0])
            yield part(
                own.board.pages,
                folio=named(name, is_strong=len(own.board.pages) == 1),
                copies=plan.copies(station),
            )
        yield part(own.rules, copies=plan.rule_pages(station))


def _worksheet(request: commands.Lesson, every: Sequence[GamePages]) -> Worksheet | None:
    """The worksheet of the first game that has enough puzzles, or else of the one with the most."""

    def tell(games: int, done: int, count: int) -> None:
        if request.progress:
            request.progress(games * count + done, len(every) * count)

    found = []
    for number, own in enumerate(every):
        sheet, _ = find_worksheet(own, choose_tasks(own.game), PUZZLES, request.seed, partial(tell, number))
        found += [replace(sheet, is_shared=True)] if sheet else []
        if sheet and len(sheet.puzzles) == PUZZLES:
            break
    tell(len(every), 0, PUZZLES)
    return max(found, key=lambda sheet: len(sheet.puzzles), default=None)
