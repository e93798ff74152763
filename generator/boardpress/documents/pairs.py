"""What the lessons for pairs share: a board and a sheet for each pair, and a plan for the teacher."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from boardpress import commands
from boardpress.documents.game_pages import GamePages
from boardpress.documents.templates import lay_out, pictured
from boardpress.figures.measures import time_bar
from boardpress.games.game import Game
from boardpress.layout.binder import Numbers, Part
from boardpress.layout.blocks import Drawing
from boardpress.layout.page import Page
from boardpress.messages import Message, speaker
from boardpress.plans.kit import Kit, boards_to_a_page, kit_for
from boardpress.plans.timetable import timetable
from boardpress.text.rules import RuleText
from boardpress.text.short_rules import whole_win

MOST_GAMES = 5  # on a tally


class WeekNotes(NamedTuple):
    """What a project's plan says as a week of a club, in place of its title and its advice on printing."""

    title: str
    to_do: Sequence[Message]


@dataclass(frozen=True)
class PairLesson:
    request: commands.Investigate
    game: Game
    own_title: str
    steps: Mapping[str, int]  # with their minutes in a usual lesson
    is_drawn: bool = False  # if the game can be

    @property
    def title(self) -> str:
        return self.request.title or self.own_title

    @property
    def pairs(self) -> int:
        """Whoever is left over makes a three."""
        return max(self.request.pupils // 2, 1)

    @property
    def rule_pages(self) -> int:
        return math.ceil(self.pairs / 2)

    @cached_property
    def kit(self) -> Kit:
        return kit_for(self.game, None, self.is_drawn and not self.game.board.is_tallied)

    def played(self, game: Game) -> Game:
        return self.kit.played(game)

    @cached_property
    def board(self) -> GamePages | None:
        """Sticks need none."""
        if self.game.board.is_tallied:
            return None
        per_page = boards_to_a_page(self.game) if self.kit.kind == "pencils" else 1
        return GamePages(self.played(self.game), (self.request.lang,), self.request.theme, per_page=per_page)

    @property
    def rules(self) -> str:
        """In words, for sticks, which have no board page to tell them."""
        text = RuleText(self.game, self.request.lang)
        rows = ", ".join(str(len(row)) for row in self.game.board.rows)
        return " ".join(
            [f"{text.heading('start')}: {rows}.", *(card.text for card in text.rules), whole_win(text).text]
        )

    @property
    def to_collect(self) -> list[tuple[list[str], Message]]:
        return pictured(self.kit.material(self.pairs), self.kit.supply)

    @property
    def timetable(self) -> list[tuple[str, int, int]]:
        return timetable(self.request.minutes, self.steps)

    @property
    def time_bar(self) -> Drawing:
        """The first and the last step are the teacher's."""
        steps = self.timetable
        return partial(
            time_bar, [(end - start, 0 < n < len(steps) - 1) for n, (_, start, end) in enumerate(steps)]
        )

    def games(self, minutes_each: float) -> int:
        """How many fit into the time for play."""
        (minutes,) = (end - start for name, start, end in self.timetable if name == "play")
        return min(max(round(minutes / minutes_each), 1), MOST_GAMES)

    def lay_out(self, template: str, **facts: object) -> list[Page]:
        theme = self.request.theme.coloured(self.game.family.colour)
        return lay_out(template, theme, self.request.lang, lesson=self, **facts)


class PairPages(NamedTuple):
    lesson: PairLesson
    plan: Callable[..., Sequence[Page]]  # is given `numbers` and `week`
    sheet: Sequence[Page]
    answers: Sequence[Page]
    facts: Mapping[str, object]

    def plan_pages(self, numbers: Numbers, week: WeekNotes | None = None) -> Sequence[Page]:
        return self.plan(numbers=numbers, week=week)

    def parts(self) -> list[Part]:
        lesson, words = self.lesson, speaker(self.lesson.request.lang, "investigate")
        boards, rules = (lesson.board.board.pages, lesson.board.rules) if lesson.board else ((), ())
        return [
            Part(self.plan_pages, bookmark=(words("for-teacher"),)),
            Part(self.answers, ("answers",), (words("answers"),), own_leaf=False),
            Part(self.sheet, ("sheets",), (words("for-pairs"),), copies=lesson.pairs),
            Part(boards, ("boards",), (words("boards"),), copies=lesson.pairs),
            Part(rules, ("rules",), (words("rules"),), copies=lesson.rule_pages),
        ]
