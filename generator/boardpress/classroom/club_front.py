"""The first page of a club: what to do once, and the term at a glance with what to copy each week."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from boardpress import font
from boardpress.classroom.club_cards import cards_per_page
from boardpress.classroom.club_course import PENCIL_GAMES, Week, to_collect
from boardpress.classroom.club_homework import Homework
from boardpress.games.entry import HARDEST
from boardpress.messages import Speaker, speaker
from boardpress.pack.finish import band, icon, panel, sign_radius
from boardpress.pack.section import Section
from boardpress.scene import WHITE, Box, Style, rounded
from boardpress.sheet.design import HAIRLINE, Design
from boardpress.sheet.drawing.arrows import badge
from boardpress.sheet.drawing.icons import trophy
from boardpress.sheet.drawing.pieces import ORIGIN, with_pieces
from boardpress.sheet.type.blocks import Block, label, lines, paginate, paragraph, row, spaced, stack, wrapped
from boardpress.sheet.type.page import Page, foot, rule
from boardpress.sheet.type.prose import prose, subheading

Spans = dict[tuple[str, int], range]  # page numbers, by part and week

COLUMNS = {"game": 0.34, "guide": 0.09, "rules": 0.09, "board": 0.1, "puzzles": 0.12, "pieces": 0.26}
LOOKS = {"two-sided": ["light", "dark"]}
PAD = 1.6


@dataclass(frozen=True)
class Front:
    title: str
    weeks: Sequence[Week]
    sections: Sequence[Section]
    homework: Sequence[Homework]
    spans: Spans
    total: int
    duplex: bool
    lang: str
    design: Design

    def pages(self) -> list[Page]:
        """Where the weeks run on to another page, so does the head of their table."""
        design, bottom = self.design, foot(speaker(self.lang)("small-parts"), self.design)
        height = design.room[1] - bottom.height - 1.5
        bodies = paginate([*self._once(), *self._heading("term"), *self._text(self._routine())], height)
        head = [] if design.large_print else [self._head().after(1.5)]
        parts = [self._record(week) if design.large_print else self._row(week) for week in self.weeks]
        spare = height - stack([bodies[-1], *head, *(self._ruled(part, 0.5) for part in parts)]).height - 0.1
        air, has_head = min(max(spare / len(parts) / 2, 0), design.mm(2.5)), False
        for part in parts:
            part = self._ruled(part, air + 0.5)
            longer = stack([bodies[-1], *([] if has_head else head), part])
            bodies[-1:] = [longer] if longer.height <= height else [bodies[-1], stack([*head, part])]
            has_head = True
        last = bottom.at(0, design.room[1] - bottom.height)
        return [Page(design, (*body.items, last), "front") for body in bodies]

    @property
    def _words(self) -> Speaker:
        return speaker(self.lang, "club")

    @property
    def _pupils(self) -> int:
        return self.weeks[0].pupils

    def _heading(self, key: str) -> list[Block]:
        return subheading(self._words(f"front.{key}"), self.design.room[0], self.design)

    def _text(self, *texts: str) -> list[Block]:
        design = self.design
        return spaced(lines(" ".join(texts), design.room[0], design.pt(0.9), design.ink.text), 0.5)

    def _pages_of(self, part: str, week: int = 0) -> str:
        span = self.spans[part, week]
        pages = f"{span[0]}–{span[-1]}" if len(span) > 1 else span[0]
        return self._words("front.page", pages=pages)

    # What is done once

    def _once(self) -> list[Block]:
        design, words = self.design, self._words
        note = words("front.note", weeks=len(self.weeks), pupils=self._pupils)
        return [
            band(self.title, note, trophy(sign_radius(design) * 0.9, design.ink), design),
            *self._heading("print-title"),
            *self._text(*self._print()),
            *self._heading("collect-title"),
            *self._collect(),
        ]

    def _print(self) -> Iterator[str]:
        words, design = self._words, self.design
        yield words("front.print", n=self.total, paper=design.paper, duplex=self.duplex)
        halved = cards_per_page(len(self.weeks), design) > 1
        yield words("front.cards", pages=self._pages_of("cards"), halved=halved)
        if ("answers", 0) in self.spans:
            yield words("front.answers", pages=self._pages_of("answers"))

    def _collect(self) -> list[Block]:
        design, words, needed = self.design, self._words, to_collect(self.weeks)
        looks = {supply.name: [supply.look] for week in self.weeks for supply in week.kit.supply} | LOOKS
        things = [
            (looks.get(name, [name]), speaker(self.lang)(f"material.{name}", n=n))
            for name, n in needed.items()
        ]
        things.append(([], words("front.pencils", n=self._pupils)))
        blocks = [
            with_pieces(shown, label(text, design.pt(1), design.ink.text, True), design.mm(5.5), design.ink)
            for shown, text in things
        ]
        sizes = [s.piece for week, s in zip(self.weeks, self.sections) if week.kit.kind == "pieces"]
        size = min(sizes, default=0)
        notes = {
            "enough": bool(needed),
            "colours": "dark" in needed and "light" in needed,
            "fit": len(sizes) == len(self.weeks),
            "fit-some": 0 < len(sizes) < len(self.weeks),
            "beans": "seed" in needed,
            "stick": "stick" in needed,
            "two-sided": "two-sided" in needed,
            "tiles": any(len(section.board) > 1 for section in self.sections),
        }
        return [
            *(row(part, 5, 0.5).after(0.8) for part in wrapped(blocks, design.room[0], 5)),
            *self._text(*(words(f"front.{key}", size=size) for key, applies in notes.items() if applies)),
        ]

    def _routine(self) -> str:
        shared = any(self._pupils % len(week.game.players) for week in self.weeks)
        return " ".join(self._words(f"front.{key}") for key in ("routine", *["shared"] * shared))

    # The weeks

    def _widths(self) -> list[float]:
        """No narrower than their heads; the game's column takes the rest."""
        design = self.design
        room = design.room[0] - PAD * (len(COLUMNS) + 1)
        heads = (font.width(self._words(f"column.{key}"), design.pt(0.8), True) for key in COLUMNS)
        _, *widths = (max(room * share, head) for share, head in zip(COLUMNS.values(), heads))
        return [room - sum(widths), *widths]

    def _across(self, cells: Sequence[Block]) -> Block:
        fitted = [cell.within(width) for cell, width in zip(cells, self._widths())]
        return row(fitted, PAD, 0.5).within(self.design.room[0], 0.5)

    def _head(self) -> Block:
        design = self.design
        names = self._across(
            [label(self._words(f"column.{key}"), design.pt(0.8), design.ink.accent, True) for key in COLUMNS]
        )
        box = Box(0, 0, names.width, names.height + 2.4)
        return Block((panel(box, 2, design), names.at(0, 1.2)), box.width, box.height)

    def _row(self, week: Week) -> Block:
        design, widths = self.design, self._widths()
        cells = [self._game(week, widths[0])]
        for (strong, plain), width in zip(self._cells(week).values(), widths[1:]):
            top = paragraph(
                strong, width, design.pt(0.9 if len(strong) < 18 else 0.78), design.ink.text, True
            )
            cells.append(stack([top, paragraph(plain, width, design.pt(0.78), design.ink.quiet)]))
        return self._across(cells)

    def _ruled(self, part: Block, air: float) -> Block:
        return stack([part, rule(self.design.room[0], self.design.ink.grid).after(air)]).after(air)

    def _record(self, week: Week) -> Block:
        """A row as running text, where the type is too large for columns."""
        width, cells = self.design.room[0], self._cells(week).items()
        texts = (f"{self._words(f'column.{key}')}: {', '.join(filter(None, cell))}" for key, cell in cells)
        return stack([self._game(week, width), *prose([" · ".join(texts)], width, self.design)])

    def _game(self, week: Week, width: float) -> Block:
        design, entry = self.design.coloured(week.game.family.colour), week.game.entry
        radius = design.mm(3.9 if design.large_print else 3.2)
        number = icon(badge(str(week.number), ORIGIN, radius * 0.92, design.ink.accent), radius)
        stairs = self._stairs(entry.level, design)
        column = width - number.width - stairs.width - 5
        facts = [self._words(f"skills.{skill}") for skill in entry.trains]
        words = [
            paragraph(week.game.title(self.lang), column, design.pt(0.95), design.ink.accent, True),
            paragraph(", ".join(facts), column, design.pt(0.78), design.ink.quiet),
        ]
        return row([number, stack(words).within(column), stairs], 1.5, 0.5)

    def _stairs(self, level: int, design: Design) -> Block:
        step, colour = design.mm(1.3), design.ink.accent
        height = step * HARDEST * 0.8
        bars = (
            rounded(
                Box(n * step, height - (n + 1) * step * 0.8, (n + 0.66) * step, height),
                0,
                Style(colour, HAIRLINE, colour if n < level else WHITE),
            )
            for n in range(HARDEST)
        )
        return Block(tuple(bars), step * HARDEST, height)

    def _cells(self, week: Week) -> dict[str, tuple[str, str]]:
        """What is most needed, and a line below it."""

        def copies(part: str, count: int, source: int) -> tuple[str, str]:
            if (part, source) not in self.spans:
                return "–", ""
            return f"{count}×" if count else self._words("front.again"), self._pages_of(part, source)

        return {
            "guide": (self._words("front.read"), self._pages_of("guide", week.first)),
            "rules": copies("rules", week.rule_copies, week.first),
            "board": copies("board", week.board_copies, week.first),
            "puzzles": copies("puzzles", self._pupils, week.number),
            "pieces": self._pieces(week),
        }

    def _pieces(self, week: Week) -> tuple[str, str]:
        """For one board, which is how they are dealt out."""
        words, kit = self._words, week.kit
        time = speaker(self.lang)("minutes", n=week.game.entry.minutes)
        if kit.kind == "pencils":
            return words("front.pencil"), f"{words('front.drawn', n=PENCIL_GAMES)} · {time}"
        named = (speaker(self.lang)(f"material.{name}", n=n) for name, n in kit.material(1).items())
        plain = kit.material(1).keys() <= {"light", "dark", *"123456"} and len(kit.supply) > 1
        text = " + ".join(str(supply.number) for supply in kit.supply) if plain else ", ".join(named)
        size = [words("front.size", size=self.sections[week.number - 1].piece)] * (kit.kind != "oddments")
        return words("front.sides", counts=text) if plain else text, " · ".join([*size, time])
