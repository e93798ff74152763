"""The rule sheet. templates/pages/rules.j2 says which parts it has, and in which order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from boardpress.games.features import Features
from boardpress.games.game import Game
from boardpress.geometry.board import bits
from boardpress.rules.halma import Halma
from boardpress.scene import POINT, WHITE, Box, Circle, Item, Style, rounded
from boardpress.sheet.arrows import centred
from boardpress.sheet.blocks import Block, hanging, label, lines, paragraph, row, spaced, stack, wrapped
from boardpress.sheet.design import Design
from boardpress.sheet.diagram import Diagram, position_picture
from boardpress.sheet.examples import example_rows
from boardpress.sheet.page import Page, composition, flow, foot, heading, small_print
from boardpress.sheet.pieces import with_pieces
from boardpress.text.rules import Paragraph, Sections, rule_text
from boardpress.text.words import Words, credit, key_facts
from boardpress.verify.examples import Shown


def rule_pages(
    game: Game, features: Features, shown: Sequence[Shown], lang: str, design: Design
) -> list[Page]:
    """Text is never shrunk below the design's size; it grows where it still fits on one page."""
    text = rule_text(game, lang, not features.board.has_cells)
    pages = RuleSheet(game, features, shown, text, lang, design).pages()
    if design.allows_small_print and len(pages) == 1:
        larger = RuleSheet(game, features, shown, text, lang, replace(design, size=design.size + 1)).pages()
        return larger if len(larger) == 1 else pages
    return pages


def subheading(text: str, width: float, design: Design) -> list[Block]:
    found = lines(text, width, design.pt(1.09), design.ink.accent, bold=True)
    return spaced([line.kept() for line in found], design.mm(2.4))


def prose(paragraphs: Iterable[Paragraph], width: float, design: Design) -> list[Block]:
    size, ink, indent = design.size, design.ink.text, design.mm(4)
    blocks = []
    for number, item in enumerate(paragraphs):
        found = lines(item.runs, width - indent * item.listed, size, ink)
        found = hanging(label("•", size, ink), indent, found) if item.listed else found
        blocks += spaced(found, design.mm(0.7) if number else 0)
    return blocks


@dataclass(frozen=True)
class RuleSheet:
    game: Game
    features: Features
    shown: Sequence[Shown]
    text: Sections
    lang: str
    design: Design

    def pages(self) -> list[Page]:
        design, words, width = self.design, Words(self.lang), self.design.room[0]
        parts = composition("rules", sections=self.text)
        blocks = [block for kind, *names in parts for block in getattr(self, f"_{kind}")(*names)]
        note = f"{words('rules')} · {key_facts(self.game, self.lang)}"
        bottom = stack(
            [small_print(words("small-parts"), width, design), foot(credit(self.game, self.lang), design)]
        )
        return flow(blocks, bottom, design, "rules", heading(self.game.title(self.lang), note, width, design))

    def _goal(self) -> list[Block]:
        design, width, pad = self.design, self.design.room[0], self.design.mm(2.2)
        lead = label(Words(self.lang)("headings.goal"), design.pt(1.09), design.ink.accent, bold=True)
        body = paragraph(
            self.text["goal"][0].runs, width - lead.width - 5 * pad, design.pt(1.09), design.ink.text
        )
        content = row([lead, body], 1.6 * pad)
        box = Box(0, 0, width, content.height + 2 * pad)
        frame = rounded(box.grown(-0.2), 2, Style(design.ink.accent, 0.35, design.ink.pale))
        return [Block((frame, content.at(1.6 * pad, pad)), width, box.height)]

    def _section(self, name: str, width: float = 0) -> list[Block]:
        width = width or self.design.room[0]
        title = subheading(Words(self.lang)(f"headings.{name}"), width, self.design)
        material = self._material(width) if name == "material" else []
        *blocks, last = *title, *material, *prose(self.text.get(name, ()), width, self.design)
        # A short section goes to the next page whole.
        return [*(block.kept() if len(blocks) < 8 else block for block in blocks), last]

    def _material(self, width: float) -> list[Block]:
        design, words = self.design, Words(self.lang)
        entries = []
        for supply in self.game.rules.supply():
            name = words(f"material.{supply.name}", n=supply.number)
            looks = [supply.look, supply.back] if supply.name == "two-sided" else [supply.look]
            count = paragraph(name, width - design.mm(6) * len(looks), design.size, design.ink.text)
            entries.append(with_pieces(looks, count, design.size * POINT * 1.2, design.ink))
        return [row(found, design.mm(5)).kept() for found in wrapped(entries, width, design.mm(5))]

    def _beside(self, picture: str, *names: str) -> list[Block]:
        """Sections with a picture at their right, or below them where the page is too narrow."""
        design, width = self.design, self.design.room[0]
        drawn = self._start() if picture == "start" else self._kinds()
        column = width - drawn.width - 6
        if column < design.mm(68):
            return [*(block for name in names for block in self._section(name)), drawn.after(2)]
        blocks = [block for name in names for block in self._section(name, column)]
        if picture == "start":  # no taller than the text needs, but large enough to set up from
            drawn = self._start(max(stack(blocks).height, design.mm(43)))
        return [
            row([stack(blocks).within(column), drawn.within(width - column - 6, 1)], 6).after(design.mm(2.6))
        ]

    def _start(self, height: float = 100) -> Block:
        design = self.design
        width = min(design.mm(56), design.room[0] * 0.38)
        return position_picture(
            self.features, self.game.rules, self.game.start, width, min(height, design.mm(50)), design
        )

    def _kinds(self) -> Block:
        """Halma's four kinds of site, lettered, on a patch from the middle of the board."""
        rules, design, board = self.game.rules, self.design, self.features.board
        assert isinstance(rules, Halma)
        x, y = board.sites[len(board.sites) // 2 if board.shape == "star" else 0].point
        window = Box(x - 2, y - 1.74, x + 2, y + 1.74) if board.shape == "star" else Box(x, y, x + 4, y + 3)
        diagram = Diagram.fitted(Features(board), design.mm(42), design.mm(34), design, window)
        marks: list[Item] = []
        for site in bits(diagram.shown):
            kind, centre = rules.kind(site), diagram.art.site(site)
            fill = design.ink.accent if kind == 0 else WHITE
            marks.append(
                Circle(
                    centre, diagram.pitch * 0.38, Style(design.ink.accent if kind == 0 else None, 0.25, fill)
                )
            )
            marks.append(
                centred(
                    "ABCD"[kind], centre, design.pt(0.85), WHITE if kind == 0 else design.ink.text, kind == 0
                )
            )
        return diagram.block(marks)

    def _examples(self) -> list[Block]:
        return example_rows(self.shown, self.text, self.features, self.design)
