"""The command `club`: the teacher's page, each week's pages, the children's cards, and the answers last."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from boardpress import commands
from boardpress.documents.club_pages import club_front, progress_cards
from boardpress.documents.fits import fits_one_sheet
from boardpress.documents.game_pages import GamePages
from boardpress.documents.puzzles import Worksheet
from boardpress.games.loader import load_all
from boardpress.layout.binder import Numbers, Part, bind, page_number
from boardpress.layout.page import Folio, Page
from boardpress.messages import Message, speaker
from boardpress.names.classes import class_of
from boardpress.output.printout import Printout, prints
from boardpress.plans.club import USUAL_PUPILS, ClubWish
from boardpress.plans.course import Week, doubts, scheduled
from boardpress.plans.homework import PER_PAGE, Homework, setbacks
from boardpress.plans.kit import piece_notices


@prints(commands.Club)
def make_club(request: commands.Club) -> Printout:
    """A course from easy to hard, or of the games named, with homework, progress cards and answers."""
    lang, words = request.lang, speaker(request.lang, "club")
    school = class_of(request.names, request.pupils, lang, USUAL_PUPILS, column=request.column)
    wish = _wish(request, school.count)
    term = wish.term()
    steps, total = count(1), len({week.game for week in term}) + 2 * len(term)

    def step() -> None:
        if request.progress:
            request.progress(next(steps), total)

    played, homework = wish.with_homework([week.game for week in term], step)
    term = term if wish.games else scheduled(played, len(played), wish.pupils, wish.kit)
    every = {
        week.game: GamePages(
            week.kit.played(week.game), (lang,), request.theme, week.kit.piece, per_page=week.per_page
        )
        for week in term
    }
    notices = [*school.notices, *doubts(wish.games, wish.age, wish.minutes)]
    notices += (notice for own in every.values() for notice in own.notices(has_rule_page=True))
    title, answers = request.title or words("title"), list[Page]()
    parts = [
        Part(partial(club_front, request, title, term, every), (), (words("front.bookmark"),), page_number)
    ]
    for week, page in zip(term, homework):
        sheet = Worksheet(every[week.game], page.puzzles, page.example, week.number) if page.puzzles else None
        parts += _week_parts(week, every[week.game], sheet)
        answers += sheet.answers() if sheet and request.answers else []
        step()
    stops = [(week.game, len(page.puzzles)) for week, page in zip(term, homework)]
    cards = progress_cards(request.theme, lang, title, stops, school.names or [""] * school.count)
    parts.append(Part(cards, ("cards",), (words("front.cards-bookmark"),)))
    parts.append(Part(answers, ("answers",), (words("front.answers-bookmark"),), page_number))
    document, numbers = bind(parts, title, lang, request.theme, request.duplex)
    facts = {
        "games": [game.id for game in dict.fromkeys(played)],
        "pupils": school.count,
        "weeks": [_listed(week, page, numbers) for week, page in zip(term, homework)],
    }
    notices += _shortfalls(term, homework)
    return Printout(
        document, facts, notices + piece_notices(wish.piece, ((one.game, one.kit) for one in term))
    )


def _wish(request: commands.Club, pupils: int) -> ClubWish:
    return ClubWish(
        partial(fits_one_sheet, lang=request.lang),
        load_all(request.games, request.lang) if request.games else [],
        request.weeks,
        pupils,
        request.age,
        request.minutes,
        request.piece,
        request.seed,
        request.paper,
    )


def _week_parts(week: Week, own: GamePages, sheet: Worksheet | None) -> list[Part]:
    """They stand in the order of their use. A game's second week brings only new puzzles."""
    name = Message("club.week", n=week.number).text(own.langs[0])

    def folio(page: int, numbers: Numbers) -> Folio:
        return Folio(f"{name} · {page}" if own.theme.allows_small_print else str(page))

    pages = {"guide": own.guide, "rules": own.rules, "board": own.board.pages} if week.is_new else {}
    pages["puzzles"] = sheet.questions() if sheet else []
    return [Part(pages[kind], ((kind, week.number),), (f"{name}: {own.title}",), folio) for kind in pages]


def _shortfalls(term: Sequence[Week], pages: Sequence[Homework]) -> Iterator[Message]:
    for week, page in zip(term, pages):
        if len(page.puzzles) < PER_PAGE:
            yield Message(
                "club.few-puzzles", week=week.number, game=week.game, n=len(page.puzzles), is_new=week.is_new
            )
    for earlier, later in setbacks(pages):
        yield Message("club.no-harder", week=later + 1, earlier=earlier + 1, game=term[later].game)


def _listed(week: Week, page: Homework, numbers: Numbers) -> dict[str, object]:
    game = week.game
    return {
        "week": week.number,
        "game": game.id,
        "level": game.entry.level,
        "trains": list(game.entry.trains),
        "boards": week.tables,
        "pieces": week.material,
        "pages": {kind: list(numbers.pages.get((kind, first), ())) for kind, first in week.sources.items()},
        "copies": {
            "rules": week.rule_copies,
            "board": week.board_copies,
            "puzzles": week.pupils * bool(page.puzzles),
        },
        "difficulty": page.difficulty,
        "puzzles": [
            {"position": game.format(one.position), "difficulty": one.difficulty, "stars": one.stars}
            for one in page.puzzles
        ],
    }
