"""The teacher's page for a game: all that the child does not need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from boardpress.messages import Message, entry, speaker
from boardpress.options import PIECES
from boardpress.rules.claims import Part
from boardpress.rules.features import Features
from boardpress.scene import Box, Style, rounded
from boardpress.sheet.design import Design
from boardpress.sheet.drawing.diagram import start_picture
from boardpress.sheet.drawing.pictures import Picture
from boardpress.sheet.pages.board_page import LEAST_PIECE
from boardpress.sheet.pages.head import head
from boardpress.sheet.pages.model_strip import ModelStrip
from boardpress.sheet.pages.rules_page import zoom_of
from boardpress.sheet.type.blocks import Block, row, stack
from boardpress.sheet.type.page import Page, flow, foot
from boardpress.sheet.type.prose import prose, subheading
from boardpress.text.model_game import ModelGame
from boardpress.text.rules import Caption, RuleText
from boardpress.text.words import credit

# Of the type's size, and on A4 the height of the tips' pictures and of the model game's.
STEPS = (
    (1.09, 40, 64),
    (1, 36, 64),
    (0.95, 32, 54),
    (0.91, 28, 46),
    (0.86, 25, 46),
    (0.82, 22, 46),
    (0.82, 20, 38),
    (0.82, 18, 30),
)
TIGHT = 28  # a page whose tips have pictures no larger than this, for 11 pt type, has no room to spare
NARROW = 13  # a page of fewer millimetres than this for each point of type has one column


@dataclass(frozen=True)
class GuidePage:
    text: RuleText
    features: Features
    design: Design
    piece: float  # the largest that the game's board takes

    def pages(self) -> list[Page]:
        """Type and pictures are as large as one page allows."""
        design, lang, analysis = self.design, self.text.lang, self.text.analysis
        top = head(self.text.game, self._words("title"), lang, design, zoom_of(design))
        bottom = foot(credit(self.text.game, lang), design)
        model = ModelGame.of(self.text.game, analysis.model_game) if analysis else None
        heights = {height for *_, height in STEPS}
        strips = {h: ModelStrip(model, self.features, lang, design, design.mm(h)) for h in heights if model}
        tried = []
        # In large print the letters on a picture cannot shrink with it.
        for growth, picture, height in STEPS[:2] if design.large_print else STEPS:
            size = max(round(design.size * growth, 1), design.least)
            grown = replace(self, design=replace(design, size=size))
            blocks = [top, *grown._blocks(design.mm(picture), strips.get(height))]
            tried.append(flow(blocks, bottom, design, "guide", even=True))
            if len(tried[-1]) == 1:
                break
        return min(tried, key=len)

    def _blocks(self, picture: float, strip: ModelStrip | None) -> Iterator[Block]:
        text, design, width = self.text, self.design, self.design.room[0]
        # On a full page the model game's first board has to do for the start.
        yield from self._opening(with_start=not strip or picture > design.mm(TIGHT))
        yield from self._pictured("tip", text.guide(Part.TIP), picture)
        yield from self._pictured("insight", text.guide(Part.INSIGHT), picture * 0.9)
        if strip:
            yield from (*subheading(strip.heading, width, design), *strip.blocks)
        yield Block(height=design.mm(0.5))
        yield from self._boxes(fairness=[text.fairness])
        yield from self._boxes(
            trains=self._texts(Part.TRAINS), easier=self._texts(Part.EASIER), harder=self._texts(Part.HARDER)
        )
        yield from self._boxes(
            making=[" ".join([self._material(), *self._making()])],
            detail=[" ".join(self._texts(Part.DETAIL))],
        )

    def _opening(self, with_start: bool) -> list[Block]:
        text, design, width = self.text, self.design, self.design.room[0]

        def words(column: float) -> list[Block]:
            about = self._section("about", [text.about], column)
            return [*about, *self._section("teach", self._texts(Part.TEACH), column, "{}.")]

        if not (with_start and self._is_wide):
            return words(width)
        start = start_picture(self.features, text.game.rules, design.mm(54), design.mm(44), design)
        column = width - start.width - design.mm(5)
        return [row([stack(words(column)).within(column), start], design.mm(5), 0.5).after(design.mm(3))]

    @property
    def _is_wide(self) -> bool:
        return self.design.room[0] > NARROW * self.design.size

    def _words(self, key: str) -> str:
        return Message(f"labels.guide.{key}").text(self.text.lang)

    def _texts(self, part: Part) -> list[str]:
        return [caption.text for caption in self.text.guide(part)]

    def _material(self) -> str:
        needed = tuple(
            Message(f"labels.material.{s.name}", n=s.number) for s in self.text.game.rules.supply()
        )
        return Message("labels.guide.material", pieces=needed).text(self.text.lang)

    def _making(self) -> Iterator[str]:
        """Advice that names bottle caps has a second form, for a board that is too fine for them."""
        board, words = self.features.board, speaker(self.text.lang)
        is_fine = self.piece < PIECES["cap"]
        for advice in self.text.guide(Part.MAKING):
            key = f"without-caps.{advice.proof.claim.key}"
            yield words(key) if is_fine and entry("en", f"labels.{key}") else advice.text
        if is_fine and not (board.is_tallied or board.is_dotted):
            key = "too-fine" if self.piece < LEAST_PIECE else "seed-size" if board.has_pits else "piece-size"
            yield words(f"guide.{key}", size=float(self.piece))

    def _section(self, name: str, texts: Sequence[str], width: float, bullet: str = "") -> list[Block]:
        body = prose(texts, width, self.design, bullet)
        return [*subheading(self._words(name), width, self.design), *body] if body else []

    def _boxes(self, **texts: list[str]) -> list[Block]:
        """In one row, the wordier ones wider, so that all are about as tall."""
        design, width = self.design, self.design.room[0]
        sections = [(name, found) for name, found in texts.items() if any(found)]
        if not (self._is_wide and sections):
            return [block for section in sections for block in self._section(*section, width)]
        gap = pad = design.mm(2)
        style = Style(fill=design.ink.pale) if design.ink.pale else Style(design.ink.text, 0.3)
        lengths = [sum(map(len, found)) for _, found in sections]
        least = design.mm(32)
        spare = width + gap - (least + gap) * len(sections)
        columns = [least + spare * length / sum(lengths) for length in lengths]
        bodies = [stack(self._section(*each, column - 2 * pad)) for each, column in zip(sections, columns)]
        height = max(body.height for body in bodies) + 2 * pad
        boxes = [
            Block(
                (rounded(Box(0, 0, column, height).grown(-0.15), 3, style), body.at(pad, pad)), column, height
            )
            for body, column in zip(bodies, columns)
        ]
        return [row(boxes, gap).after(gap)]

    def _pictured(self, name: str, captions: Sequence[Caption], size: float) -> Iterator[Block]:
        """Those with a picture side by side, then the others."""
        design, width, gap = self.design, self.design.room[0], self.design.mm(4)
        pictures = [(Picture.of(caption.proof, self.features), caption.text) for caption in captions]
        shown = [(picture, text) for picture, text in pictures if picture]
        yield from subheading(self._words(name), width, design) if captions else ()
        across = 2 if self._is_wide and len(shown) > 1 else 1
        if across == 2 and len(shown) == 3 and 3 * (size + design.mm(32)) < width:
            across = 3
        column = (width + gap) / across - gap
        cells = [self._cell(picture, text, column, size).within(column) for picture, text in shown]
        yield from (
            row(cells[n : n + across], gap).after(design.mm(1.2)) for n in range(0, len(cells), across)
        )
        rest = prose([text for picture, text in pictures if not picture], width, design, "•")
        yield from [rest[0].after(design.mm(1.5) if shown else 0), *rest[1:]] if rest else ()

    def _cell(self, picture: Picture, text: str, width: float, size: float) -> Block:
        design = self.design
        if picture.need.width > 2 * picture.need.height and picture.is_whole:
            return stack([picture.drawn(width, size, design), *prose([text], width, design)])
        drawn = picture.drawn(min(size, width * 0.55), min(size, width * 0.55), design)
        return row(
            [drawn, stack(prose([text], width - drawn.width - design.mm(3), design))], design.mm(3), 0.5
        )
