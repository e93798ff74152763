"""The command `club`: a course to copy from, or one of its weeks with all its copies."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from boardpress import commands
from boardpress.budget import Steps, stage
from boardpress.documents.club_pages import club_front, homework_answers, progress_cards
from boardpress.documents.club_week import WeekPages
from boardpress.documents.fits import largest_on_sheet, sheets_for
from boardpress.documents.game_pages import GamePages
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import from_catalogue, load_all
from boardpress.layout.binder import Numbers, Part, bind, page_number
from boardpress.layout.page import Folio
from boardpress.messages import Message, speaker
from boardpress.names.classes import class_of
from boardpress.output.printout import Printout, prints
from boardpress.plans.club import PLAYING, USUAL_PUPILS, ClubWish
from boardpress.plans.course import doubts, misfits
from boardpress.plans.homework import PER_PAGE, Homework, difficulty, setbacks
from boardpress.plans.kit import boards_to_a_page, piece_notices
from boardpress.plans.term import Term

ROOM_FOR_TWO = 1.5  # a sheet may hold two boards if it takes pieces so much larger than the class's


@prints(commands.Club)
def make_club(request: commands.Club) -> Printout:
    """A course in units, or of the games named, with weekly plans, homework, progress cards and answers."""
    lang, words = request.lang, speaker(request.lang, "club")
    school = class_of(request.names, request.pupils, lang, USUAL_PUPILS, column=request.column)
    term = _term(request, school.count)
    homework = term.homework(stage(request.progress, 0, 2))
    step = Steps(stage(request.progress, 1, 2), 1 if request.week else len(term.weeks))
    pages_of = cache(partial(_game_pages, request, term.wish))
    year = [WeekPages(request, term, week, homework.get(week.number, ()), pages_of) for week in term.weeks]
    shown, title = [year[request.week - 1]] if request.week else year, request.title or words("title")
    parts = (
        []
        if request.week
        else [Part(partial(club_front, request, title, year), (), (words("front.bookmark"),), page_number)]
    )
    for week in shown:
        parts += _week_parts(week)
        step()
    if shown[0] is year[0]:
        cards = progress_cards(request.theme, lang, title, year, school.names or [""] * school.count)
        parts.append(Part(cards, ("cards",), (words("front.cards-bookmark"),)))
    if request.answers:
        parts += homework_answers(request, shown)
    document, numbers = bind(parts, title, lang, request.theme, request.duplex)
    used = list(dict.fromkeys(use.game for week in shown for use in week.uses))
    facts = {
        "games": [game.id for game in dict.fromkeys(use.game for week in year for use in week.uses)],
        "pupils": school.count,
        "copies_total": sum(week.sheets for week in shown),
        "weeks": [_as_json(week, numbers) for week in shown],
    }
    notices = [*school.notices, *_doubts(term), *_shortfalls(shown, homework)]
    notices += (notice for game in used for notice in _board_notices(pages_of(game), term))
    return Printout(
        document, facts, notices + piece_notices(request.piece, ((one, term.wish.kit(one)) for one in used))
    )


def _term(request: commands.Club, pupils: int) -> Term:
    wish = ClubWish(
        partial(sheets_for, lang=request.lang),
        load_all(request.games, request.lang) if request.games else [],
        request.weeks,
        pupils,
        request.age,
        request.minutes,
        request.piece,
        request.seed,
        request.paper,
        request.lesson_minutes,
    )
    planned, replacements = wish.course(), dict(request.replace or ())
    for name, number in (*(("replace", number) for number in replacements), ("week", request.week or 1)):
        if not 1 <= number <= len(planned):
            raise InputError(Message("club.no-such-week", week=number, weeks=len(planned)), name)
    return Term(wish, planned, {number: from_catalogue(name) for number, name in replacements.items()})


def _game_pages(request: commands.Club, wish: ClubWish, game: Game) -> GamePages:
    """Boards to draw on share a sheet, and so do two small ones for pieces."""
    kit = wish.kit(game)
    own = GamePages(kit.played(game), (request.lang,), request.theme, kit.piece)
    if kit.kind == "pencils":
        return replace(own, per_page=boards_to_a_page(game, PLAYING * wish.lesson_minutes / game.minutes))
    if (
        kit.piece
        and wish.pupils > 3
        and largest_on_sheet(game, wish.paper, request.lang) >= ROOM_FOR_TWO * kit.piece
    ):
        with suppress(InputError):
            if (two := replace(own, per_page=2)).board:
                return two
    return own


def _week_parts(week: WeekPages) -> Iterator[Part]:
    """In the order of their use. The whole file has each page once, with the first week that needs it."""
    number, is_alone = week.week.number, bool(week.request.week)

    def folio(page: int, numbers: Numbers) -> Folio:
        return Folio(f"{week.name} · {page}" if week.request.theme.allows_small_print else str(page))

    part = partial(Part, bookmark=(f"{week.name}: {week.subject}",), folio=folio)
    yield part(week.plan, (("guide", number),))
    if week.pairs and week.request.answers:
        yield part(week.pairs.answers, (("solved", number),), own_leaf=False)
    for one in week.handouts:
        if is_alone:
            yield Part(one.pages, (one.name,), copies=one.copies)
        elif one.first == number:
            yield part(one.pages, (one.name,))


def _doubts(term: Term) -> Iterator[Message]:
    wish = term.wish
    yield from doubts(wish.games, wish.age, wish.minutes or wish.lesson_minutes)
    yield from misfits([*term.replacements.values()], wish.age, wish.minutes or wish.lesson_minutes)


def _board_notices(own: GamePages, term: Term) -> list[Message]:
    """The first page tells of the boards that the course has chosen to glue."""
    is_named = own.game.entry in (game.entry for game in (*term.wish.games, *term.replacements.values()))
    return own.notices(has_rule_page=True) if is_named else []


def _shortfalls(shown: Sequence[WeekPages], homework: Mapping[int, Homework]) -> Iterator[Message]:
    later = {b: a for a, b in setbacks(homework)}
    for week in shown:
        number, game = week.week.number, week.term.homework_game(week.week)
        if game and len(week.homework) < PER_PAGE:
            is_new = game not in (week.term.homework_game(one) for one in week.term.weeks[: number - 1])
            counts = {"found": len(week.homework), "count": PER_PAGE}
            yield Message("club.few-puzzles", week=number, game=game, is_new=is_new, **counts)
        if number in later:
            yield Message("club.no-harder", week=number, earlier=later[number], game=game)


def _as_json(week: WeekPages, numbers: Numbers) -> dict[str, object]:
    games, kinds = week.week.games, ("rules", "board", "sheet", "puzzles")
    kit, tables, _ = week.kits[-1]
    pages = {
        kind: [n for one in week.handouts if one.kind == kind for n in numbers.pages.get(one.name, ())]
        for kind in kinds
    }
    return {
        "week": week.week.number,
        "kind": week.week.kind,
        "unit": week.week.unit or None,
        "game": games[-1].id if games else None,
        "games": [game.id for game in games],
        "level": games[-1].entry.level if games else None,
        "trains": list(games[-1].entry.trains if games else ()),
        "timetable": [
            {"start": start, "minutes": end - start, "what": what} for what, start, end in week.timetable
        ],
        "boards": tables,
        "pieces": kit.material(tables),
        "pages": {"guide": list(numbers.pages["guide", week.week.number]), **pages},
        "copies": {
            kind: max((one.copies for one in week.handouts if one.kind == kind), default=0) for kind in kinds
        },
        "sheets": week.sheets,
        "difficulty": difficulty(week.homework),
        "puzzles": [
            {
                "position": week.worksheet.game.format(one.position),
                "difficulty": one.difficulty,
                "stars": one.stars,
            }
            for one in week.homework
            if week.worksheet
        ],
    }
