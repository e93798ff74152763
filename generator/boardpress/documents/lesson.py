"""The command `lesson`: the teacher's page, and then exactly the sheets that the tables need."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from boardpress import commands, options
from boardpress.documents.fits import catalogue_fits
from boardpress.documents.game_pages import GamePages
from boardpress.documents.lesson_front import LessonFront
from boardpress.documents.lesson_puzzles import card_pages, card_sheets, distinct, easy_and_hard
from boardpress.documents.puzzles import Worksheet
from boardpress.errors import InputError
from boardpress.games.loader import load_all
from boardpress.layout.binder import Part, bind, named
from boardpress.layout.theme import Theme
from boardpress.messages import Message, speaker
from boardpress.names.absent import absent_from
from boardpress.names.classes import class_of
from boardpress.output.printout import Printout, prints
from boardpress.plans.lesson import LessonPlan
from boardpress.plans.lesson_choice import LessonWish, chosen_plan, named_plan

USUAL_AGE = 7
ANY_AGE = 99


@prints(commands.Lesson)
def make_lesson(request: commands.Lesson) -> Printout:
    """One lesson, to print once. Unless games are named, it chooses some that are quick to get ready."""
    lang, words = request.lang, speaker(request.lang, "lesson")
    school = class_of(request.names, request.pupils, lang, column=request.column)
    absent = absent_from(school.names, request.absent or ())
    games = list(dict.fromkeys(load_all(request.games, lang))) if request.games else []
    if school.count < 2 and not games:
        raise InputError(Message("lesson.one-pupil"), "pupils")
    if request.large_copies > school.count:
        raise InputError(Message("lesson.too-many-large", n=school.count), "large_copies")
    wish = _wish(request, school.count, bool(games))
    plan, notices = named_plan(games, wish) if games else (chosen_plan(wish, request.seed), [])
    plan = _without(absent, plan)
    every = [
        GamePages(
            one.kit.played(one.game), (lang,), request.theme, one.kit.piece, per_page=plan.per_page(one)
        )
        for one in plan.stations
    ]
    notices += [notice for own in every for notice in own.notices(has_rule_page=True)]
    puzzles, title = easy_and_hard(every, request.seed, request.progress), request.title or words("title")
    front = LessonFront(request, title, plan, school.names, every, puzzles)
    parts = [Part(front.pages, ("front",), (words("page.teacher"),)), *_for_tables(plan, every)]
    if puzzles:
        cards = [sheet for sheet, boards in zip(puzzles, plan.boards) for _ in boards]
        sheets = card_sheets(cards, wish.most_sheets - 1 - _table_sheets(plan, every), not games)
        parts.append(Part(card_pages(cards, sheets, request.theme), ("puzzles",), (words("page.puzzles"),)))
    parts += _in_large_print(request, every, puzzles) if request.large_copies else []
    document, numbers = bind(parts, title, lang, request.theme, request.duplex)
    if wish.piece and all(station.kit.piece is None for station in plan.stations):
        notices.append(Message("lesson.pieces-unused"))
    added = math.ceil(len(numbers.pages.get("large", ())) / (1 + request.duplex))
    if numbers.sheets - added > wish.most_sheets and not games:
        notices.append(Message("lesson.many-sheets", n=numbers.sheets, usual=wish.most_sheets))
    notices += [Message("lesson.no-puzzles")] * (not puzzles) + [Message("lesson.same-boards")] * bool(absent)
    glued = sum(
        len(boards) * plan.copies(one)
        for one, boards, own in zip(plan.stations, plan.boards, every)
        if own.board.pages[1:]
    )
    facts = {**plan.as_json(), "sheets": numbers.sheets, "glued_boards": glued}
    return Printout(document, facts, [*school.notices, *notices])


def _without(absent: frozenset[int], plan: LessonPlan) -> LessonPlan:
    """The same games, boards and times, with seats only for those who have come."""
    today, game = replace(plan, absent=absent), max(plan.stations, key=lambda one: one.players).game
    if min(map(len, filter(None, today.present)), default=0) < len(game.players):
        raise InputError(Message("lesson.too-few-left", game=game, n=len(game.players)), "absent")
    return today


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


def _table_sheets(plan: LessonPlan, every: Sequence[GamePages]) -> int:
    return sum(
        len(boards) * plan.copies(station) * len(own.board.pages) + plan.rule_pages(station) * len(own.rules)
        for station, boards, own in zip(plan.stations, plan.boards, every)
    )


def _in_large_print(
    request: commands.Lesson, every: Sequence[GamePages], puzzles: Sequence[Worksheet]
) -> Iterator[Part]:
    """Each of these children takes its own rules and puzzles along from board to board."""
    theme = Theme.of(request.paper, request.mono, large_print=True)
    bookmark = (Message("lesson.page.large").text(request.lang),)
    part = partial(Part, names=("large",), bookmark=bookmark, copies=request.large_copies)
    yield from (part(replace(own, paper=theme).rules) for own in every)
    if puzzles:
        yield part(card_pages(distinct(puzzles), 1, theme))
