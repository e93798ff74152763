"""The command `invent`: the teacher's plan, and each group's board, rules to tick and form for testing."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from boardpress import commands
from boardpress.documents.pairs import WeekNotes
from boardpress.documents.templates import lay_out
from boardpress.errors import InputError
from boardpress.families import family_of_parts
from boardpress.figures.icons import icon
from boardpress.figures.inventing import empty_board, moves_picture
from boardpress.figures.measures import time_bar
from boardpress.games.diagram import read_diagram
from boardpress.geometry.board import Board
from boardpress.geometry.pitch import largest_piece, pitch_for
from boardpress.geometry.shapes import sized_board
from boardpress.layout.binder import Numbers, Part, bind, named
from boardpress.layout.blocks import Drawing
from boardpress.layout.page import Page
from boardpress.layout.theme import Theme
from boardpress.messages import Message, speaker
from boardpress.output.printout import Printout, prints
from boardpress.plans.invention import SMALLEST_SIDE, STEPS, YOUNGEST, InventionPlan, side_for
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Setup
from boardpress.rules.ticks import DRAWN, Example, Tick
from boardpress.text.words import option_words, value_name

USUAL_AGE = 7
AIMS = ("talking", "statements", "space", "data")
RIM = 0.05  # of a pitch, for the board's frame
BOX_WIDTH = 30  # in millimetres, of one thing to tick with its picture
CAPTION = 24  # letters that such a width takes, on two lines


class TickBox(NamedTuple):
    name: str
    picture: Drawing


class Question(NamedTuple):
    """One of the editor's fields, with a box to tick for each of its values."""

    caption: str
    options: list[TickBox]


@prints(commands.Invent)
def make_invention(request: commands.Invent) -> Printout:
    """A project in which groups invent a game, to print once."""
    pages, words = InventionPages(request), speaker(request.lang, "invent")
    plan, parts = pages.plan, [Part(pages.plan_pages, bookmark=(words("teacher"),))]
    for number in range(1, len(plan.groups) + 1):
        group = words("group", n=number)
        parts += [Part(own, bookmark=(group,), folio=named(group, is_strong=True)) for own in pages.sheets]
    document, numbers = bind(parts, pages.title, request.lang, request.theme, request.duplex)
    facts = {"groups": plan.groups, "side": plan.side, "piece_mm": pages.piece, "sheets": numbers.sheets}
    usual = side_for(plan.age)
    return Printout(
        document, facts, [Message("invent.smaller", side=plan.side, usual=usual)] * (plan.side < usual)
    )


class InventionPages:
    def __init__(self, request: commands.Invent) -> None:
        age, theme, lang = request.age or USUAL_AGE, request.theme, request.lang
        if request.pupils < 2:
            raise InputError(Message("invent.one-pupil"), "pupils")
        if age < YOUNGEST:
            raise InputError(Message("invent.too-young", n=YOUNGEST), "age")
        self._request, self._page = request, _pages_of(theme, lang)
        (space,) = self._page("invent_board.xml", board=None)[0].boxes("space")
        board, pitch = _board(age, request.piece, min(space.width, space.height))
        self.plan = InventionPlan(request.pupils, age, request.minutes, board.size[0])
        self.title = request.title or Message("invent.title").text(lang)
        self.piece = request.piece or largest_piece(board, pitch)
        self.sheets = [  # of one group
            self._page("invent_board.xml", board=partial(empty_board, board, pitch)),
            self._page("invent_rules.xml", chapters=chapters(age, lang), rows=partial(_rows, theme)),
            self._page("invent_test.xml"),
        ]

    def plan_pages(self, numbers: Numbers, week: WeekNotes | None = None) -> Sequence[Page]:
        steps = [(end - start, STEPS[step][1]) for step, (start, end) in self.plan.timetable.items()]
        facts = {
            "plan": self.plan,
            "piece": self.piece,
            "duplex": self._request.duplex,
            "aims": AIMS,
            "week": week,
        }
        title = week.title if week else self.title
        return self._page(
            "invent.xml", title=title, numbers=numbers, time_bar=partial(time_bar, steps), **facts
        )


def _pages_of(theme: Theme, lang: str) -> Callable[..., list[Page]]:
    return lambda name, **facts: lay_out(name, theme.coloured(family_of_parts().colour), lang, **facts)


def _board(age: int, piece: float | None, room: float) -> tuple[Board, float]:
    """The board for this age and its pitch, or else the largest one that takes the piece."""
    for side in range(side_for(age), SMALLEST_SIDE - 1, -1):
        board, most = sized_board(family_of_parts().rules.boards[0], (side, side)), room / (side + RIM)
        if (pitch := pitch_for(board, piece) if piece else most) <= most:
            return board, pitch
    raise InputError(Message("invent.large-piece", side=side, size=largest_piece(board, most)), "piece")


def chapters(age: int, lang: str) -> dict[str, list[Question]]:
    """What the sheet of rules offers, in the editor's order and words."""
    family, found = family_of_parts(), dict[str, list[Question]]()
    offered = (tick for tick in family.ticks if tick.age <= age)
    for (chapter, part), ticks in groupby(offered, attrgetter("chapter", "part")):
        options = [TickBox(_name(tick, lang), _picture(tick)) for tick in ticks]
        found.setdefault(chapter, []).append(
            Question(option_words(family, part, "label").text(lang), options)
        )
    return found


def _name(tick: Tick, lang: str) -> str:
    if tick.value == DRAWN:
        return Message(f"invent.drawn.{tick.part}").text(lang)
    if type(tick.value) is int:
        return Message(f"invent.counted.{tick.part}", n=tick.value).text(lang)
    return value_name(family_of_parts(), str(tick.value).lower(), lang)


def _picture(tick: Tick) -> Drawing:
    if isinstance(tick.picture, Example):
        return partial(moves_picture, *played_example(tick.picture))
    return icon(*tick.picture)


def played_example(example: Example) -> tuple[Rules, list[Move]]:
    """Its rules, and the moves that its picture shows."""
    kind = family_of_parts().rules
    board, cells = read_diagram(example.start, kind.boards[0], kind)
    rules = kind(board, Setup(cells, kind.players[0], example.options, {}))
    return rules, [move for move in rules.moves(rules.start) if example.move in ("", rules.notation(move))]


def _rows(theme: Theme, fields: Sequence[Question]) -> Iterator[list[tuple[Question, int]]]:
    """As many fields as fit side by side, each with the columns that it takes."""
    across, row = int(theme.room[0] / theme.mm(BOX_WIDTH)), list[tuple[Question, int]]()
    for field in fields:
        lines = math.ceil(len(field.options) / across)
        columns = max(math.ceil(len(field.options) / lines), math.ceil(len(field.caption) / CAPTION))
        if sum(used for _, used in row) + columns > across:
            yield row
            row = []
        row.append((field, columns))
    yield row
