"""The first page of a lesson: all that the teacher needs to get ready, and to run it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from boardpress import font
from boardpress.classroom.lesson_plan import LessonPlan, Step
from boardpress.geometry.symbols import placed
from boardpress.messages import Speaker, speaker
from boardpress.options import PIECES
from boardpress.pack.finish import band, frame, icon, sign_radius
from boardpress.pack.puzzle_art import PuzzleArt
from boardpress.pack.worksheet import Worksheet
from boardpress.rules.claims import Part
from boardpress.scene import WHITE, Box, Style, line, polygon, rounded
from boardpress.sheet.design import HAIRLINE, Design
from boardpress.sheet.drawing.arrows import badge
from boardpress.sheet.drawing.diagram import start_picture
from boardpress.sheet.drawing.icons import clock
from boardpress.sheet.drawing.pieces import ORIGIN, piece_block
from boardpress.sheet.game_sheet import GameSheet
from boardpress.sheet.type.blocks import Block, hanging, label, lines, paragraph, row, spaced, stack, wrapped
from boardpress.sheet.type.name import name_block
from boardpress.sheet.type.page import Page, flow, foot, rule
from boardpress.text.rules import Run, plain, runs
from boardpress.text.short_rules import whole_win

# Of the usual type, and the height of the answers: the first that gives the fewest pages is taken.
STEPS = ((1, 46), (1, 38), (0.95, 36), (0.95, 28), (0.9, 26), (0.86, 24), (0.82, 22), (0.77, 20), (0.73, 17))
LEAST_COLUMN = 7.5  # millimetres for each point of type; a page without room for two has one


class Printing(NamedTuple):
    sheets: int
    duplex: bool
    spans: Sequence[range]  # the pages of each station, and then those of the puzzles
    puzzle_copies: int
    has_enough_puzzles: bool


@dataclass(frozen=True)
class LessonPage:
    plan: LessonPlan
    title: str
    names: Sequence[str]
    sheets: Sequence[GameSheet]
    printing: Printing
    answers: Worksheet | None
    lang: str
    design: Design

    def pages(self) -> list[Page]:
        design, words, tried = self.design, self._words, []
        facts = words("facts", pupils=self.plan.pupils, minutes=self.plan.minutes, n=len(self.sheets))
        small = replace(design, size=design.size if design.large_print else design.size * 0.85)
        top = band(self.title, facts, clock(sign_radius(small), design.ink.accent), small)
        warning = speaker(self.lang)("small-parts") if self.plan.pieces else ""
        for share, height in STEPS[:1] if design.large_print else STEPS:
            sized = replace(self, design=replace(design, size=design.pt(share)))
            blocks = [top, *sized._blocks(design.mm(height))]
            tried.append(flow(blocks, foot(warning, design), design, "front"))
            if len(tried[-1]) == 1:
                break
        return min(tried, key=len)

    def _blocks(self, answers: float) -> Iterator[Block]:
        design, width = self.design, self.design.room[0]
        gap = design.mm(6)
        if self._is_wide:
            left, right = 0.56 * (width - gap), 0.44 * (width - gap)
            getting_ready = stack([*self._print(left), *self._collect(left)]).within(left)
            yield row([getting_ready, stack(self._timetable(right))], gap).after(design.mm(3))
        else:
            yield from (*self._print(width), *self._collect(width), *self._timetable(width))
        yield from self._heading(4, "teach", width)
        yield from self._text(self._words("teach"), width)
        for number in range(len(self.sheets)):
            yield from self._game(number)
        yield from self._heading(5, "seats", width)
        yield from self._seats() if self.names else self._changes()
        yield from self._answers(answers)

    # Type

    @property
    def _words(self) -> Speaker:
        return speaker(self.lang, "lesson.page")

    @property
    def _is_wide(self) -> bool:
        return self.design.room[0] > 2 * LEAST_COLUMN * self.design.size

    def _text(self, text: str | Sequence[Run], width: float, gap: float = 0.8) -> list[Block]:
        """A plain string is ours, with its bold words marked. Users' words come as runs."""
        design = self.design
        found = lines(runs(text) if isinstance(text, str) else text, width, design.size, design.ink.text)
        return spaced(found, design.mm(gap))

    def _label(self, text: str, bold: bool = False) -> Block:
        return label(text, self.design.size, self.design.ink.text, bold)

    def _heading(self, number: int, key: str, width: float) -> list[Block]:
        design, radius = self.design, self.design.mm(2.9)
        mark = icon(badge(str(number), ORIGIN, radius * 0.92, design.ink.accent), radius)
        text = paragraph(
            self._words(f"{key}-title"), width - 3 * radius, design.pt(1.2), design.ink.accent, True
        )
        return [row([mark, text], radius * 0.6, 0.5).after(design.mm(3)).kept()]

    def _hanging(self, lead: Block, indent: float, text: Sequence[Run], width: float) -> list[Block]:
        return spaced(hanging(lead, indent, self._text(text, width - indent, 0)), self.design.mm(0.6))

    # Getting ready

    def _print(self, width: float) -> Iterator[Block]:
        words, plan, printing = self._words, self.plan, self.printing
        yield from self._heading(1, "print", width)
        yield from self._text(
            words("print", n=printing.sheets, paper=self.design.paper, duplex=printing.duplex), width
        )
        texts = []
        for station, sheet, boards in zip(plan.stations, self.sheets, plan.boards):
            tiles, count = len(sheet.board.pages), len(boards) * plan.copies(station)
            parts = [
                words("drawn" if sheet.per_page > 1 else "boards", n=count, each=sheet.per_page),
                *([words("tiles", n=tiles)] if tiles > 1 else []),
                words("rules", n=plan.rule_pages(station)),
            ]
            texts.append([Run(f"{station.game.title(self.lang)}: ", True), Run(", ".join(parts))])
        if printing.puzzle_copies:
            copies = words(
                "copies" if printing.has_enough_puzzles else "few-copies", n=printing.puzzle_copies
            )
            texts.append([Run(f"{words('puzzles')}: ", True), Run(copies)])
        leads = [self._label(words("pages", span=_span(span))) for span in printing.spans]
        indent = max(lead.width for lead in leads) + self.design.mm(2.5)
        for lead, text in zip(leads, texts):
            yield from self._hanging(lead, indent, text, width)
        yield from self._text(words("lay-out", pairs=all(s.players == 2 for s in plan.stations)), width)

    def _collect(self, width: float) -> Iterator[Block]:
        design, plan, labels = self.design, self.plan, speaker(self.lang)
        supplies = {supply.name: supply for station in plan.stations for supply in station.kit.supply}
        size, items = design.mm(7), []
        for name, number in plan.material.items():
            supply = supplies[name]
            looks = [supply.look, supply.back] if name == "two-sided" else [supply.look]
            pieces = [piece_block(look, size, design.ink) for look in looks]
            items.append(row([*pieces, self._label(labels(f"material.{name}", n=number), True)], 1, 0.5))
        if any(station.is_drawn for station in plan.stations):
            items.append(row([_pencil(size, design), self._label(self._words("pencils"), True)], 1, 0.5))
        yield from self._heading(2, "collect", width)
        yield from (row(found, design.mm(4)) for found in wrapped(items, width, design.mm(4)))
        yield from self._text(" ".join(dict.fromkeys(self._about_pieces())), width, 0.4)

    def _about_pieces(self) -> Iterator[str]:
        """What can serve as the pieces, and how large they may be."""
        words, stations = self._words, list(zip(self.plan.stations, self.sheets))
        if size := self._largest("pieces"):
            yield words("caps" if size >= PIECES["cap"] else "small-pieces", size=size)
        for station, sheet in stations:
            names = {supply.name for supply in station.kit.supply}
            if station.is_drawn:
                yield words("fresh-board")
                if any(supply.look == "light" for supply in station.game.rules.supply()):
                    yield words("marks")
            elif station.kit.kind != "pieces":
                yield words(station.kit.kind, size=self._largest(station.kit.kind))
            elif "two-sided" in names:
                yield words("two-sided")
            elif names - {"light", "dark"}:
                yield words("kinds")
            if len(sheet.board.pages) > 1:
                yield words("glue")

    def _largest(self, kind: str) -> float:
        """What fits every board that is played with that kind of thing; 0 if none is."""
        stations = zip(self.plan.stations, self.sheets)
        return float(min((sheet.largest_piece for one, sheet in stations if one.kit.kind == kind), default=0))

    # The lesson

    def _timetable(self, width: float) -> Iterator[Block]:
        design, steps = self.design, self.plan.timetable
        times = list(accumulate((step.minutes for step in steps), initial=0))
        leads = [self._label(f"{start}–{end}", True) for start, end in pairwise(times)]
        indent = max(lead.width for lead in leads) + design.mm(2.5)
        yield from self._heading(3, "timetable", width)
        yield self._bar(width, times).after(design.mm(1.2))
        yield Block(height=design.mm(0.6))
        for lead, step in zip(leads, steps):
            yield from self._hanging(lead, indent, [Run(self._step(step), step.what == "play")], width)
        hurried = self.plan.round_minutes < self.plan.longest
        opposed = any(station.players > 1 for station in self.plan.stations)
        notes = [self._words("unfinished" if hurried else "again")] if opposed else []
        notes += [self._words("early")] if self.printing.puzzle_copies else []
        yield from self._text(" ".join(notes), width, 1.2)

    def _bar(self, width: float, times: Sequence[int]) -> Block:
        """The lesson to scale, with the rounds filled in."""
        ink, height, scale = self.design.ink, self.design.mm(3), (width - 0.4) / times[-1]
        boxes = (Box(0.2 + start * scale, 0.2, 0.2 + end * scale, height) for start, end in pairwise(times))
        fills = (ink.accent if step.what == "play" else ink.tint or WHITE for step in self.plan.timetable)
        items = (rounded(box, 0, Style(ink.accent, 0.3, fill)) for box, fill in zip(boxes, fills))
        return Block(tuple(items), width, height + 0.2)

    def _step(self, step: Step) -> str:
        stations = self.plan.stations
        title = stations[step.number % len(stations)].game.title(self.lang)
        if step.what == "play" and len(stations) > 1 and len(self.plan.groups) == 1:
            return self._words("step.together", n=step.number + 1, game=title)
        return self._words(f"step.{step.what}", n=step.number + 1, game=title)

    def _game(self, number: int) -> list[Block]:
        """Its rules to read out, and what children find hard in it."""
        sheet, boards = self.sheets[number], self.plan.boards[number]
        design, text = replace(sheet.design, size=self.design.size), sheet.texts[0]
        pad, side = design.mm(2), design.mm(29)
        width = design.room[0] - (side + 3 * pad if self._is_wide else 0)
        where = self._words("where", n=len(boards), span=_span(boards), minutes=sheet.game.entry.minutes)
        name = [Run(sheet.game.title(self.lang), True), Run(f" · {where}")]
        rules = [
            run for card in text.rules for run in (Run(f"{card.number}\u00a0", True), Run(f"{card.text} "))
        ]
        # The general steps stand once, above all the games.
        steps = text.guide(Part.TEACH)
        hints = [step.text for step in steps if sheet.game.family.has_own(f"teach.{step.proof.claim.key}")]
        supply, labels = self.plan.stations[number].kit.supply, speaker(self.lang)
        portion = ", ".join(labels(f"material.{one.name}", n=one.number) for one in supply)
        parts = {
            self._words("each-board"): [Run(f"{portion}.")] if portion else [],
            text.heading("start"): [Run(plain(text.start))],
            text.heading("win"): [Run(whole_win(text, text.rules).text)],
            self._words("hint"): [Run(" ".join(hints))] if hints else [],
        }
        pieces, start, win, hint = (
            [Run(f"{key}: ", True), *said, Run(" ")] if said else [] for key, said in parts.items()
        )
        blocks = [
            *(one.kept() for one in lines(name, width, design.pt(1.1), design.ink.accent)),
            *(one for said in (pieces + start + win, rules, hint) for one in self._text(said, width, 0.5)),
        ]
        if not self._is_wide:
            return spaced(blocks, 2 * pad)
        body = stack(blocks)
        high = min(side, max(body.height, side * 0.8))
        picture = start_picture(sheet.features, sheet.game.rules, side - pad, high, design)
        content = row([picture.within(side, 0.4), body], pad, 0.5)
        height = content.height + 2 * pad
        card = (frame(design.room[0], height, design), content.at(pad, pad))
        return [Block(card, design.room[0], height).after(design.mm(1.6))]

    def _changes(self) -> Iterator[Block]:
        """Without names the children choose their seats, and then move group by group."""
        design, words, plan, width = self.design, self._words, self.plan, self.design.room[0]
        alike = [(said, list(turns)) for said, turns in groupby(range(plan.rounds), self._change)]
        leads = [
            self._label(words("rounds", n=len(turns), span=_span(range(turns[0] + 1, turns[-1] + 2))), True)
            for _, turns in alike
        ]
        indent = max(lead.width for lead in leads) + design.mm(3)
        for lead, (said, _) in zip(leads, alike):
            yield from self._hanging(lead, indent, runs(said), width)
        if any(len(seat) > 1 for tables in plan.seating for table in tables for seat in table.seats):
            yield from self._text(words("left-over"), width)

    def _change(self, turn: int) -> str:
        words, plan = self._words, self.plan
        now = plan.places(turn)

        def at(boards: range) -> str:
            return words("at", n=len(boards), span=_span(boards))

        if not turn:
            return " ".join(words("sit", n=len(group), to=at(to)) for group, to in zip(plan.groups, now))
        ways = sorted(
            (way for way in zip(plan.places(turn - 1), now) if way[0] != way[1]), key=lambda w: w[0][0]
        )
        if len(ways) == 2 and ways[0] == ways[1][::-1]:
            said = [words("swap", first=at(ways[0][0]), second=at(ways[0][1]))]
        else:
            said = [words("move", first=at(first), second=at(second)) for first, second in ways]
        said += [words("new-partners")] if plan.has_new_partners(turn) else []
        return " ".join(said) or words("stay")

    @cached_property
    def _places(self) -> list[list[str]]:
        """Each pupil's board in each round, with a star where the seat is shared."""
        places: list[list[str]] = [[] for _ in range(self.plan.pupils)]
        for table in (table for tables in self.plan.seating for table in tables):
            for seat in table.seats:
                for pupil in seat:
                    places[pupil - 1].append(f"{table.board}{'*' if len(seat) > 1 else ''}")
        return places

    def _seats(self) -> Iterator[Block]:
        design, words, width = self.design, self._words, self.design.room[0]
        names = self.names
        ways, gap = [" → ".join(places) for places in self._places], design.mm(8)
        way = max(font.width(one, design.size, True) for one in ways) + design.mm(1.5)
        # A few long names wrap, and do not widen every column.
        usual = sorted(font.width(name, design.size) for name in names)[len(names) * 3 // 4]
        across = max(int((width + gap) / (min(usual, design.mm(42)) + way + gap)), 1)
        column, down = (width + gap) / across - gap, math.ceil(len(names) / across)
        down += down % 2  # partners stay in one column

        def cell(n: int) -> Block:
            name = name_block(names[n], column - way, design.size, design.pt(0.85), design.ink.text)
            return row([name, self._label(ways[n], True).within(way, 1)], 0)

        notes = ["seats" if self.plan.rounds > 1 else "seats-once"]
        notes += ["shared"] if any("*" in one for one in ways) else []
        yield from (one.kept() for one in self._text(" ".join(map(words, notes)), width))
        for top in range(0, down, 2):
            firsts = range(top, len(names), down)
            pairs = [stack(cell(n) for n in range(first, min(first + 2, len(names)))) for first in firsts]
            ruled = [stack([rule(column, design.ink.grid), pair.after(0.2)]) for pair in pairs]
            yield row(ruled, gap).after(design.mm(0.4 if top else 1))

    def _answers(self, height: float) -> Iterator[Block]:
        """Here the children do not see them, and they cost no sheet."""
        if not (worksheet := self.answers):
            return
        design, width = replace(worksheet.design, size=self.design.size), self.design.room[0]
        gap, count = design.mm(3), len(worksheet.puzzles)
        bounds = worksheet.game.board.bounds
        is_long = bounds.width > 2 * bounds.height  # two rows of those fill the height of one
        across = 4 if self._is_wide and not is_long else 2
        column, height = (width + gap) / across - gap, height * (0.6 if is_long else 1)
        cells = []
        for number, puzzle in enumerate(worksheet.puzzles, 1):
            key = puzzle._replace(answer=puzzle.answer._replace(line=puzzle.answer.line[:1], threat=None))
            art = PuzzleArt(worksheet.game, worksheet.features, key, self.lang, design)
            lead = self._label(f"{number}.", True)
            cells.append(row([lead, art.answer(column - lead.width - 1, height)], 1).within(column))
        yield from self._heading(6, "answers", width)
        yield from (row(cells[n : n + across], gap).after(gap / 2) for n in range(0, count, across))


def _span(numbers: range) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _pencil(size: float, design: Design) -> Block:
    """Slanting, with its point at the lower left."""
    pen, radius = Style(design.ink.text, HAIRLINE + 0.1, design.ink.tint or WHITE), size * 0.55
    outline = placed(
        ((-0.8, 0.8), (-0.62, 0.26), (0.45, -0.81), (0.81, -0.45), (-0.26, 0.62)), ORIGIN, radius
    )
    return icon([polygon(outline, pen), line([outline[1], outline[-1]], pen)], radius)
