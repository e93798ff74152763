"""The command `lesson`."""

from collections.abc import Iterable
from functools import partial

from boardpress import font, options
from boardpress.api.checking import Progress, load_all
from boardpress.api.classes import Names, class_of
from boardpress.api.fits import catalogue_fits
from boardpress.api.printout import Printout, check_output, delivered
from boardpress.classroom.lesson import Lesson
from boardpress.classroom.lesson_choice import Wish, chosen_plan, named_plan
from boardpress.errors import InputError
from boardpress.files import PathLike
from boardpress.games.loader import GameLike
from boardpress.messages import Message
from boardpress.sheet.design import Design

USUAL_AGE = 7
ANY_AGE = 99


def make_lesson(
    games: GameLike | Iterable[GameLike] = (),
    output: PathLike | None = None,
    *,
    pupils: int | None = None,
    names: Names | None = None,
    column: str | None = None,
    minutes: int = 45,
    age: int | None = None,
    piece: float | str | None = None,
    have: int | None = None,
    seed: int = 1,
    title: str = "",
    answers: bool = True,
    duplex: bool = False,
    lang: str = "hu",
    paper: str = "a4",
    mono: bool = False,
    large_print: bool = False,
    progress: Progress | None = None,
) -> Printout:
    """One lesson, to print once. Unless games are named, it chooses some that are quick to get ready."""
    check_output(output)
    lang, paper, name, seed = (
        options.LANG(lang),
        options.PAPER(paper),
        options.TITLE(title),
        options.SEED(seed),
    )
    design = Design.of(paper, options.MONO(mono), options.LARGE_PRINT(large_print))
    size, answers, duplex = (
        options.LESSON_PIECE.optional(piece),
        options.ANSWERS(answers),
        options.DUPLEX(duplex),
    )
    font.check(name, "title")
    school_class = class_of(names, pupils, lang, column=column)
    named = list(dict.fromkeys(load_all(games, lang))) if games else []
    if school_class.count < 2 and not named:
        raise InputError(Message("lesson.one-pupil"), "pupils")
    wish = Wish(
        school_class.count,
        options.LESSON_MINUTES(minutes),
        options.AGE.optional(age) or (ANY_AGE if named else USUAL_AGE),
        size or None,
        size == options.NO_PIECE,
        options.HAVE.optional(have),
        paper,
        partial(catalogue_fits, lang=lang),
    )
    plan, notices = named_plan(named, wish) if named else (chosen_plan(wish, seed), [])
    lesson = Lesson(
        plan, name, school_class.names, lang, design, seed, answers, duplex, wish.most_sheets, progress
    )
    document = lesson.document()
    if wish.piece and all(station.kit.piece is None for station in plan.stations):
        notices.append(Message("lesson.pieces-unused"))
    if lesson.sheets > wish.most_sheets and not named:
        notices.append(Message("lesson.many-sheets", n=lesson.sheets, usual=wish.most_sheets))
    facts = {**plan.as_json(), "sheets": lesson.sheets, "glued_boards": lesson.glued_boards}
    return delivered(Printout(document, facts, [*school_class.notices, *notices, *lesson.notices]), output)
