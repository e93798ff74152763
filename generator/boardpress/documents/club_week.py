"""One week of a club: the teacher's plan, and what has to be copied for it."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

from boardpress import commands
from boardpress.documents.game_pages import GamePages
from boardpress.documents.guide import steps_to_teach, tips_of
from boardpress.documents.invent import InventionPages
from boardpress.documents.investigation import pair_pages
from boardpress.documents.pairs import PairPages, WeekNotes
from boardpress.documents.puzzles import Worksheet
from boardpress.documents.templates import lay_out, pictured
from boardpress.figures.measures import time_bar
from boardpress.figures.pictures import StartPicture
from boardpress.games.game import Game
from boardpress.layout.binder import Numbers
from boardpress.layout.page import Page
from boardpress.layout.templates import span
from boardpress.messages import Message
from boardpress.plans.course import Week
from boardpress.plans.homework import Homework
from boardpress.plans.kit import Kit
from boardpress.plans.seating import rule_pages_for
from boardpress.plans.term import GameInWeek, Term, to_collect
from boardpress.rules.claims import Part
from boardpress.rules.model import Supply
from boardpress.text.short_rules import whole_win

MOST_DRAWN = 12  # games of a pair in one week
STAGES = ("new", "tips", "deeper", "own-puzzles")  # what the weeks of play on one game are about


class Handout(NamedTuple):
    kind: str  # "rules", "board", "sheet" or "puzzles"
    what: Message
    pages: Sequence[Page]
    copies: int  # none if it is kept from an earlier week
    first: int  # the week with which it stands in the whole file
    key: str = ""  # tells apart those of one kind and week

    @property
    def name(self) -> tuple[str, int, str]:
        return self.kind, self.first, self.key

    @property
    def sheets(self) -> int:
        return self.copies * len(self.pages)


def _board_kind(own: GamePages) -> str:
    return "glued" if len(own.board.pages) > 1 else "shared" if own.per_page > 1 else "board"


@dataclass(frozen=True)
class WeekPages:
    request: commands.Club
    term: Term
    week: Week
    homework: Homework
    pages_of: Callable[[Game], GamePages]

    @property
    def name(self) -> str:
        return self._say("week", n=self.week.number).text(self.request.lang)

    @property
    def subject(self) -> str:
        kind = "machine" if self.week.is_machine else self.week.kind
        games = " + ".join(game.title(self.request.lang) for game in self.week.games)
        return self._say(f"kinds.{kind}", games=games).text(self.request.lang)

    @cached_property
    def uses(self) -> list[GameInWeek]:
        return self.term.uses(self.week)

    @property
    def focus(self) -> str:
        """Of a week of play or a tournament."""
        return (
            STAGES[min(self.uses[0].weeks_played, len(STAGES) - 1)]
            if self.week.kind == "play"
            else self.week.kind
        )

    @property
    def timetable(self) -> list[tuple[str, int, int]]:
        """Each step, with the minutes at which it begins and ends."""
        if self.invention:
            return [(name, *times) for name, times in self.invention.plan.timetable.items()]
        return self.pairs.lesson.timetable if self.pairs else self.term.timetable(self.week)

    # The projects

    @cached_property
    def pairs(self) -> PairPages | None:
        if self.week.kind != "investigate":
            return None
        (game,) = self.week.games
        return pair_pages(commands.Investigate(game, machine=self.week.is_machine, **self._for_project), game)

    @cached_property
    def invention(self) -> InventionPages | None:
        if self.week.kind != "invent":
            return None
        return InventionPages(commands.Invent(piece=self.request.piece, **self._for_project))

    @property
    def _for_project(self) -> dict[str, Any]:
        shared = {
            name: getattr(self.request, name) for name in ("age", "lang", "paper", "mono", "large_print")
        }
        return shared | {"pupils": self.term.wish.pupils, "minutes": self.request.lesson_minutes}

    @property
    def kits(self) -> list[tuple[Kit, int, int]]:
        """Each with its tables and its players."""
        if self.invention:
            plan = self.invention.plan
            return [
                (
                    Kit("pieces", None, (Supply("light", plan.pieces), Supply("dark", plan.pieces))),
                    len(plan.groups),
                    2,
                )
            ]
        if self.pairs and not self.uses:
            return [(self.pairs.lesson.kit, self.pairs.lesson.pairs, 2)]
        return [(use.kit, use.tables, len(use.game.players)) for use in self.uses]

    # What is copied

    @cached_property
    def handouts(self) -> list[Handout]:
        found = [*self._of_games(), *self._of_project(), *self._homework()]
        return [one for one in found if one.pages]

    @property
    def sheets(self) -> int:
        return sum(one.sheets for one in self.handouts)

    def _of_games(self) -> Iterator[Handout]:
        for use in self.uses:
            own, is_new = self.pages_of(use.game), use.first == self.week.number
            pupils, what = self.term.wish.pupils, partial(self._say, game=own.title, first=use.first)
            if use.kit.kind == "pencils":
                games = min(self._minutes_of_play // len(self.uses) // use.game.minutes, MOST_DRAWN)
                boards, key = use.tables * math.ceil(max(games, 1) / own.per_page), "drawn"
            else:
                boards = math.ceil(use.tables / own.per_page) * is_new
                key = _board_kind(own) if is_new else "kept"
            rules = rule_pages_for(pupils, len(use.game.players)) * is_new
            yield Handout("board", what(f"copy.{key}"), own.board.pages, boards, use.first, use.game.id)
            key = "kept-rules" if key == "drawn" and not is_new else "rules"
            yield Handout("rules", what(f"copy.{key}"), own.rules, rules, use.first, use.game.id)

    @property
    def _minutes_of_play(self) -> int:
        return sum(end - start for name, start, end in self.timetable if name.startswith(("play", "rounds")))

    def _of_project(self) -> Iterator[Handout]:
        number = self.week.number
        if self.invention:
            pages = [page for own in self.invention.sheets for page in own]
            yield Handout("sheet", self._say("copy.invent"), pages, len(self.invention.plan.groups), number)
        if self.pairs:
            lesson = self.pairs.lesson
            yield Handout("sheet", self._say("copy.sheet"), self.pairs.sheet, lesson.pairs, number)
            if lesson.board and not self.uses:
                yield Handout("board", self._say("copy.form"), lesson.board.board.pages, lesson.pairs, number)
                first = self.term.taught_in(self.week)
                what = self._say("copy.kept-rules", first=first) if first else self._say("copy.form-rules")
                yield Handout(
                    "rules",
                    what,
                    lesson.board.rules,
                    0 if first else lesson.rule_pages,
                    first or number,
                    "form",
                )

    @cached_property
    def worksheet(self) -> Worksheet | None:
        game = self.term.homework_game(self.week)
        return (
            Worksheet(self.pages_of(game), self.homework, None, self.week.number)
            if game and self.homework
            else None
        )

    def _homework(self) -> Iterator[Handout]:
        """It takes half a sheet, but in large print a whole one."""
        sheet, pupils, number = self.worksheet, self.term.wish.pupils, self.week.number
        if sheet and self.request.large_print:
            yield Handout("puzzles", self._say("copy.homework"), sheet.questions(), pupils, number)
        elif sheet:
            pages = lay_out("homework.xml", sheet.pages.theme, self.request.lang, sheet=sheet, week=self.name)
            yield Handout("puzzles", self._say("copy.half-homework"), pages, math.ceil(pupils / 2), number)

    # The teacher's page

    def plan(self, numbers: Numbers) -> Sequence[Page]:
        notes = WeekNotes(f"{self.name}: {self.subject}", list(self._to_do(numbers)))
        if project := self.pairs or self.invention:
            return project.plan_pages(numbers, notes)
        steps, every = self.timetable, [self.pages_of(use.game) for use in self.uses]
        return lay_out(
            "week.xml",
            every[0].theme,
            self.request.lang,
            pages=self,
            notes=notes,
            steps=steps,
            time_bar=partial(
                time_bar, [(end - start, name.startswith(("play", "rounds"))) for name, start, end in steps]
            ),
            games=list(zip(self.uses, every)),
            to_collect=pictured(to_collect(self.kits), (one for use in self.uses for one in use.kit.supply)),
            start=lambda own: StartPicture(own.features, own.game.rules),
            whole_win=whole_win,
            steps_to_teach=steps_to_teach,
            tips=lambda own, part: tips_of(own.texts[0], own.features, Part(part)),
        )

    def _to_do(self, numbers: Numbers) -> Iterator[Message]:
        """A week that is printed alone has its copies in the file."""
        is_alone, request = bool(self.request.week), self.request
        if is_alone:
            yield Message(
                "lesson.page.print", n=numbers.sheets, paper=request.theme.paper, duplex=request.duplex
            )
        for one in self.handouts:
            if one.copies:
                pages = span(numbers.pages.get(one.name, range(1)))
                yield self._say(
                    "copy.alone" if is_alone else "copy.line", pages=pages, n=one.copies, what=one.what
                )
            elif one.what.key != "club.copy.rules":  # the line of a kept board names them too
                yield one.what
        for name in ("solved", self.week.number), ("answers", self.week.number):
            if name in numbers.pages:
                yield self._say(f"copy.{name[0]}", pages=span(numbers.pages[name]))

    def _say(self, key: str, /, **facts: object) -> Message:
        return Message(f"club.{key}", **facts)
