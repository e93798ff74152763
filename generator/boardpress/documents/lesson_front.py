"""What the first page of a lesson says."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, groupby
from typing import NamedTuple

from boardpress import commands
from boardpress.documents.game_pages import GamePages
from boardpress.documents.lesson_puzzles import distinct
from boardpress.documents.puzzles import PuzzleCard, Worksheet
from boardpress.documents.templates import in_words, lay_out, pictured
from boardpress.figures.measures import time_bar
from boardpress.figures.pictures import StartPicture
from boardpress.layout.binder import Numbers
from boardpress.layout.page import Page
from boardpress.layout.templates import span
from boardpress.messages import Message
from boardpress.options import PIECES
from boardpress.plans.lesson import LessonPlan, LessonStep
from boardpress.plans.seating import Station
from boardpress.text.rules import RuleText
from boardpress.text.short_rules import whole_win

LONG_NAME = 20  # letters; a column of names is no wider than this


class GameSummary(NamedTuple):
    """A game's rules to read out, and what children find hard in it."""

    title: str
    station: Station
    pages: GamePages
    boards: range
    text: RuleText
    start: StartPicture
    portion: tuple[Message, ...]  # the pieces for one board
    win: str
    hints: list[str]


@dataclass(frozen=True)
class LessonFront:
    request: commands.Lesson
    title: str
    plan: LessonPlan
    names: Sequence[str]
    every: Sequence[GamePages]  # for each station
    puzzles: Sequence[Worksheet]  # those on each station's cards; none if no game has any

    def pages(self, numbers: Numbers) -> list[Page]:
        plan, steps, seats = self.plan, self.plan.timetable, self._seats()
        lengths = sorted(len(name) for name, _ in seats) or [0]
        return lay_out(
            "lesson.xml",
            self.request.theme,
            self.request.lang,
            title=self.title,
            plan=plan,
            numbers=numbers,
            duplex=self.request.duplex,
            large_copies=self.request.large_copies,
            games=list(map(self._game, plan.stations, self.every, plan.boards)),
            to_collect=pictured(
                plan.material, (supply for one in plan.stations for supply in one.kit.supply)
            ),
            about_pieces=dict.fromkeys(self._about_pieces()),
            time_bar=partial(time_bar, [(step.minutes, step.what == "play") for step in steps]),
            timetable=zip(
                accumulate((step.minutes for step in steps), initial=0), steps, map(self._step, steps)
            ),
            has_names=bool(self.names),
            seats=seats,
            seat_letters=min(lengths[len(lengths) * 3 // 4], LONG_NAME)
            + max((len(way) for _, way in seats), default=0),
            has_teams=any(shared for way in plan.boards_of().values() for _, shared in way),
            changes=self._changes(),
            is_graded=all(len({one.stars for one in sheet.puzzles}) > 1 for sheet in self.puzzles),
            answers=list(self._first_moves()) if self.request.answers else [],
            hints=dict.fromkeys(sheet.hint(one) for sheet in self.puzzles for one in sheet.puzzles),
            has_long_board=any(sheet.has_long_board for sheet in self.puzzles),
        )

    def _seats(self) -> list[tuple[str, str]]:
        """Each child's boards. Without names they get numbers, unless a sentence can say how all move."""
        if not self.names and (self.plan.has_wanderers or self.plan.keeps_partners):
            return []
        return [
            (
                self.names[pupil - 1] if self.names else self._words("child", n=pupil),
                " → ".join(f"{board}{'*' * shared}" for board, shared in way),
            )
            for pupil, way in self.plan.boards_of().items()
        ]

    def _words(self, key: str, /, **facts: object) -> str:
        return Message(f"lesson.page.{key}", **facts).text(self.request.lang)

    def _game(self, station: Station, own: GamePages, boards: range) -> GameSummary:
        text, game = own.texts[0], own.game
        hints = text.advice("watch")
        start, portion = StartPicture(own.features, game.rules), in_words(station.kit.material(1))
        return GameSummary(own.title, station, own, boards, text, start, portion, whole_win(text).text, hints)

    def _about_pieces(self) -> Iterator[str]:
        """What can serve as the pieces, and how large they may be."""
        words = self._words
        if size := self._largest("pieces"):
            yield words("caps" if size >= PIECES["cap"] else "small-pieces", size=size)
        for station, own in zip(self.plan.stations, self.every):
            names = {supply.name for supply in station.kit.supply}
            if station.is_drawn:
                yield words("fresh-board")
            elif station.kit.kind != "pieces":
                yield words(station.kit.kind, size=self._largest(station.kit.kind))
            elif names - {"light", "dark"}:
                yield words("two-sided" if "two-sided" in names else "kinds")
            if len(own.board.pages) > 1:
                yield words("glue")

    def _largest(self, kind: str) -> float:
        """The size that fits every board that is played with this kind of thing; 0 if none is."""
        sizes = (
            own.largest_piece for one, own in zip(self.plan.stations, self.every) if one.kit.kind == kind
        )
        return float(min(sizes, default=0))

    def _step(self, step: LessonStep) -> str:
        is_together = step.what == "play" and len(self.every) > 1 and len(self.plan.groups) == 1
        title = self.every[step.number % len(self.every)].title
        return self._words(f"step.{'together' if is_together else step.what}", n=step.number + 1, game=title)

    def _changes(self) -> Iterator[tuple[range, str]]:
        """Who moves where before each round. Rounds of which the same is said stand together."""
        for said, alike in groupby(range(self.plan.rounds), self._change):
            turns = list(alike)
            yield range(turns[0] + 1, turns[-1] + 2), said

    def _change(self, turn: int) -> str:
        words, plan, now = self._words, self.plan, self.plan.places(turn)

        def at(boards: range) -> str:
            return words("at", n=len(boards), span=span(boards))

        if not turn:
            return " ".join(words("sit", n=len(group), to=at(to)) for group, to in zip(plan.groups, now))
        ways = sorted(
            (way for way in zip(plan.places(turn - 1), now) if way[0] != way[1]), key=lambda w: w[0][0]
        )
        if len(ways) == 2 and ways[0] == ways[1][::-1]:
            said = [words("swap", first=at(ways[0][0]), second=at(ways[0][1]))]
        else:
            said = [words("move", first=at(first), second=at(second)) for first, second in ways]
        return " ".join(said) or words("only-wanderers" if plan.has_wanderers else "stay")

    def _first_moves(self) -> Iterator[PuzzleCard]:
        for sheet in distinct(self.puzzles):
            for puzzle in sheet.puzzles:
                first = puzzle.answer._replace(line=puzzle.answer.line[:1], threat=None)
                yield sheet.card(puzzle._replace(answer=first))
