"""The command `club`."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from boardpress import font, options
from boardpress.api.checking import Progress, load_all
from boardpress.api.classes import Names, class_of
from boardpress.api.fits import fits_one_sheet
from boardpress.api.printout import Printout, check_output, delivered
from boardpress.classroom.club import Club
from boardpress.classroom.club_course import (
    SPECIAL,
    WEEKS_PER_GAME,
    Week,
    course,
    doubts,
    scheduled,
    stand_in,
)
from boardpress.classroom.club_homework import (
    PER_PAGE,
    Homework,
    Stock,
    by_puzzles,
    homework,
    puzzles_for,
    setbacks,
    stumbling_block,
    unevenness,
)
from boardpress.classroom.notices import piece_notices, sheet_notices
from boardpress.errors import InputError
from boardpress.files import PathLike
from boardpress.games.game import Game
from boardpress.games.loader import GameLike, catalogue
from boardpress.messages import Message
from boardpress.pack.kit import Kit, kit_for
from boardpress.pack.section import Section
from boardpress.pack.worksheet import Worksheet
from boardpress.sheet.design import Design
from boardpress.sheet.game_sheet import GameSheet

USUAL_WEEKS = 10
USUAL_PUPILS = 12
HANDY_PIECE = 20  # mm; a board for smaller pieces is fiddly
FEWEST_SITES = 9
MOST_STAND_INS = 4  # games that are tried in place of those whose puzzles do not fit
MANY_PIECES = 40  # for one board


def make_club(
    games: GameLike | Iterable[GameLike] = (),
    output: PathLike | None = None,
    *,
    weeks: int | None = None,
    age: int | None = None,
    pupils: int | None = None,
    names: Names | None = None,
    column: str | None = None,
    minutes: int | None = None,
    title: str = "",
    seed: int = 1,
    answers: bool = True,
    duplex: bool = False,
    piece: float | str | None = None,
    lang: str = "hu",
    paper: str = "a4",
    mono: bool = False,
    large_print: bool = False,
    progress: Progress | None = None,
) -> Printout:
    """A course from easy to hard, or of the games named, with homework, progress cards and answers."""
    check_output(output)
    lang, paper, name = options.LANG(lang), options.PAPER(paper), options.TITLE(title)
    design = Design.of(paper, options.MONO(mono), options.LARGE_PRINT(large_print))
    answers, duplex = options.ANSWERS(answers), options.DUPLEX(duplex)
    font.check(name, "title")
    school = class_of(names, pupils, lang, USUAL_PUPILS, column=column)
    wish = Wish(
        load_all(games, lang) if games else [],
        options.WEEKS.optional(weeks),
        school.count,
        options.AGE.optional(age),
        options.MINUTES.optional(minutes),
        options.LESSON_PIECE.optional(piece),
        options.SEED(seed),
        paper,
        lang,
    )
    term = wish.term()
    notices = [*school.notices, *doubts(wish.games, wish.age, wish.minutes)]
    steps, total = count(1), len({week.game for week in term}) + 2 * len(term)

    def step() -> None:
        if progress:
            progress(next(steps), total)

    played, pages = wish.with_homework([week.game for week in term], step)
    if not wish.games:
        term = scheduled(played, len(played), wish.pupils, wish.kit)
    sheets = {week.game: GameSheet(week.game, (lang,), design, week.kit.piece) for week in term}
    for sheet in sheets.values():
        notices += sheet_notices(sheet)
    sections = []
    for week, page in zip(term, pages):
        sections.append(_section(week, sheets[week.game], page, answers))
        step()
    club = Club(
        name or Message("club.title").text(lang),
        term,
        sections,
        pages,
        school.names or [""] * school.count,
        lang,
        design,
        duplex,
    )
    facts = {
        "games": [game.id for game in dict.fromkeys(played)],
        "pupils": school.count,
        "weeks": [_listed(week, page, club) for week, page in zip(term, pages)],
    }
    notices += _shortfalls(term, pages)
    notices += piece_notices(wish.piece, ((week.game, week.kit) for week in term))
    return delivered(Printout(club.document(), facts, notices), output)


@dataclass(frozen=True)
class Wish:
    games: Sequence[Game] = ()
    weeks: int | None = None
    pupils: int = USUAL_PUPILS
    age: int | None = None
    minutes: int | None = None
    piece: float | None = None  # NO_PIECE if the class has only pencils
    seed: int = 1
    paper: str = "a4"
    lang: str = "hu"

    def term(self) -> list[Week]:
        if len(self.games) > options.MOST_WEEKS:
            raise InputError(Message("club.too-many-games", most=options.MOST_WEEKS), "game")
        weeks = self.weeks or len(self.games) or USUAL_WEEKS
        if weeks < len(self.games):
            raise InputError(Message("club.too-few-weeks", games=len(self.games), weeks=weeks), "weeks")
        games = self.games or self._course(weeks)
        for game in games:
            if len(game.players) > self.pupils:
                raise InputError(Message("club.too-few-pupils", game=game.id, n=len(game.players)), "pupils")
            if not self._has_pieces(game):
                raise InputError(Message("lesson.needs-pieces", game=game.id), "piece")
        return scheduled(games, weeks, self.pupils, self.kit)

    def with_homework(
        self, played: list[Game], step: Callable[[], None]
    ) -> tuple[list[Game], list[Homework]]:
        """Unless games are named, puzzles decide their order, and one whose puzzles misfit makes way."""
        found = {}
        for game in dict.fromkeys(played):
            found[game] = puzzles_for(game, played.count(game), self.seed)
            step()
        played = played if self.games else by_puzzles(played, found)
        stock = Stock(played, found, self.seed)
        tried = [(played, homework(stock, self.age, step))]
        spare = [] if self.games else [game for game in self._suitable() if game not in found]
        while spare and len(tried) <= MOST_STAND_INS:
            week = stumbling_block(stock.offers, tried[-1][1], self.age)
            if week is None:
                break
            other = stand_in(played[week], played, spare, self._bother)
            spare.remove(other)
            del found[played[week]]
            found[other] = puzzles_for(other, 1, self.seed)
            played = by_puzzles(list(found), found)
            stock = Stock(played, found, self.seed)
            tried.append((played, homework(stock, self.age)))
        return min(tried, key=lambda one: unevenness(one[1], self.age))

    def _course(self, weeks: int) -> list[Game]:
        if not self._lasts(weeks):
            most = WEEKS_PER_GAME * len(self._suitable())
            cause = (
                Message("club.few-games", n=len(self._suitable()), most=most)
                if most
                else Message("club.no-games")
            )
            raise InputError(Message("club.would-work", cause=cause, way=self._remedy(weeks)), "weeks")
        return course(self._suitable(), weeks, self.age, self.seed, self._bother)

    def _suitable(self) -> list[Game]:
        """For pairs, large enough for a page of puzzles, and with nothing to glue."""
        return [
            game
            for game in catalogue()
            if len(game.players) == 2
            and (game.board.has_pits or game.board.present.bit_count() >= FEWEST_SITES)
            and self._has_pieces(game)
            and game.entry.age <= (self.age or game.entry.age)
            and game.entry.minutes <= (self.minutes or game.entry.minutes)
            and (not (size := self.kit(game).piece) or self._fits(game, size))
        ]

    def _has_pieces(self, game: Game) -> bool:
        return self.piece != options.NO_PIECE or game.rules.pencil

    def _lasts(self, weeks: int) -> bool:
        return weeks <= WEEKS_PER_GAME * len(self._suitable())

    def _remedy(self, weeks: int) -> str:
        """The smallest change of one choice that gives enough games."""
        return next((flag for flag, wish in self._changes() if wish._lasts(weeks)), None) or next(
            f"--age {age} --minutes 20" + " --piece peg" * (self.piece is not None)
            for age in count(self.age or 8)
            if replace(self, age=age, minutes=20, piece=options.PIECES["peg"])._lasts(weeks)
        )

    def _changes(self) -> Iterator[tuple[str, "Wish"]]:
        if self.piece is not None:
            yield "--paper a3", replace(self, paper="a3")
            yield from ((f"--piece {name}", replace(self, piece=mm)) for name, mm in options.PIECES.items())
        if self.minutes:
            yield from ((f"--minutes {n}", replace(self, minutes=n)) for n in range(5, 30, 5))
        if self.age:
            yield from ((f"--age {n}", replace(self, age=n)) for n in range(self.age, 10))

    def _fits(self, game: Game, size: float) -> bool:
        return fits_one_sheet(game, size, self.paper, self.lang)

    def kit(self, game: Game) -> Kit:
        """A pencil saves glue and heaps of pieces. A game that was named gets the piece that was named."""
        if self.piece == options.NO_PIECE:
            return kit_for(game, None, pencils=True)
        if not game.rules.pencil or (self.games and self.piece):
            return kit_for(game, self.piece)
        awkward = game.supply_total > MANY_PIECES or not (
            game.entry.own or self._fits(game, self.piece or HANDY_PIECE)
        )
        return kit_for(game, self.piece, awkward)

    def _bother(self, game: Game) -> float:
        kit = self.kit(game)
        if kit.kind != "pieces":  # a board that is drawn on is copied again and again
            return 0.3 + (kit.kind == "pencils") * (1.2 if self.piece else 0.7)
        fiddly = not self._fits(game, min(self.piece or HANDY_PIECE, HANDY_PIECE))
        heap = kit.total / MANY_PIECES * math.sqrt(max(self.pupils / USUAL_PUPILS, 1))
        return heap + fiddly + 2 * any(supply.name in SPECIAL for supply in kit.supply)


def _section(week: Week, sheet: GameSheet, page: Homework, answers: bool) -> Section:
    """The homework's sheet number is its week, which the answers repeat."""
    game, lang = week.game, sheet.langs[0]
    work = Worksheet(game, sheet.features, page.puzzles, page.example, week.number, lang, sheet.design)
    return Section(
        game.title(lang),
        sheet.board.pages,
        sheet.largest_piece,
        sheet.rules() if week.is_new else (),
        sheet.guide() if week.is_new else (),
        puzzles=work.questions() if page.puzzles else (),
        answers=work.answers() if page.puzzles and answers else (),
    )


def _shortfalls(term: Sequence[Week], pages: Sequence[Homework]) -> Iterator[Message]:
    for week, page in zip(term, pages):
        if len(page.puzzles) < PER_PAGE:
            yield Message("club.few-puzzles", week=week.number, game=week.game.id, n=len(page.puzzles))
    for earlier, later in setbacks(pages):
        yield Message("club.no-harder", week=later + 1, earlier=earlier + 1, game=term[later].game.id)


def _listed(week: Week, page: Homework, club: Club) -> dict[str, object]:
    game = week.game
    sources = {"guide": week.first, "rules": week.first, "board": week.first, "puzzles": week.number}
    return {
        "week": week.number,
        "game": game.id,
        "level": game.entry.level,
        "trains": list(game.entry.trains),
        "boards": week.tables,
        "pieces": week.material,
        "pages": {part: list(club.spans.get((part, source), ())) for part, source in sources.items()},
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
