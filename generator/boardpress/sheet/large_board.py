"""The board that is played on: the art, its labels and its start marks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from boardpress.games.features import Features, Label, Mark
from boardpress.scene import POINT, WHITE, Box, Circle, Group, Item, Style, polar
from boardpress.sheet.arrows import numeral
from boardpress.sheet.art import BoardArt
from boardpress.sheet.blocks import Block, label
from boardpress.sheet.design import HAIRLINE, Design
from boardpress.sheet.pieces import ORIGIN, piece, with_pieces
from boardpress.text.words import Words

MOST_DOTS = 8


@dataclass(frozen=True)
class LargeBoard:
    features: Features
    pitch: float
    design: Design
    langs: tuple[str, ...]

    @cached_property
    def art(self) -> BoardArt:
        return BoardArt(self.features, self.pitch, self.design.ink)

    @cached_property
    def _labels(self) -> list[tuple[Block, Box]]:
        """On a small board, a label that would run into another moves a line outwards."""
        placed: list[tuple[Block, Box]] = []
        for item in self.features.labels:
            block, box = self._label(item)
            while any(box.grown(-0.01).meets(other) for _, other in placed):
                box = box.moved(0, box.height * (item.away[1] or 1))
            placed.append((block, box))
        return placed

    def _label(self, item: Label) -> tuple[Block, Box]:
        size = max(round(min(7 + self.pitch / 5, 24 / len(self.langs) ** 0.8), 1), self.design.least)
        text = " / ".join(dict.fromkeys(Words(lang)(f"board.{item.key}") for lang in self.langs))
        words = label(text, size, self.design.ink.accent, bold=True)
        block = with_pieces([item.look] if item.look else [], words, size * POINT * 1.1, self.design.ink)
        x, y = self.art.at(item.point)
        left, top = x + block.width * (item.away[0] - 1) / 2, y + block.height * (item.away[1] - 1) / 2
        return block, Box(left, top, left + block.width, top + block.height)

    def outline_boxes(self) -> list[Box]:
        return [*self.art.outline_boxes(), *(box for _, box in self._labels)]

    @cached_property
    def extent(self) -> Box:
        return Box.spanning([self.art.extent(), *(box for _, box in self._labels)])

    def drawn(self, left: float = 0, top: float = 0) -> Group:
        """With the corner of its extent at the given place."""
        labels = (block.at(box.left, box.top) for block, box in self._labels)
        items = (*self.art.items(), *labels, *map(self._mark, self.features.marks))
        return Group(items, (left - self.extent.left, top - self.extent.top), role="board")

    def _mark(self, mark: Mark) -> Group:
        items = tuple(self._seeds(int(mark.symbol)) if mark.look == "seed" else self._piece(mark.look))
        data = (("site", self.features.board.sites[mark.site].name), ("piece", mark.symbol))
        return Group(items, self.art.site(mark.site), role="start", data=data)

    def _piece(self, look: str) -> Iterator[Item]:
        # Well under half a piece across, and growing only slowly, so that nobody takes it for one.
        board, radius = self.features.board, min(0.19 * self.pitch, 0.06 * self.pitch + 2.2)
        hatched = not self.design.ink.tint and (self.features.areas or "dark" in board.regions)
        if board.shape != "star" and (hatched or not board.has_cells):
            yield Circle(ORIGIN, radius * 1.35, Style(fill=WHITE))
        yield from piece(look, radius, self.design.ink)

    def _seeds(self, count: int) -> Iterator[Item]:
        ink = self.design.ink
        if count > MOST_DOTS:
            yield numeral(str(count), ORIGIN, max(self.pitch * 0.7, self.design.least), self.pitch, ink.quiet)
            return
        ring = self.pitch * (0 if count == 1 else 0.06 + 0.012 * count)
        style = Style(ink.quiet, max(HAIRLINE, self.art.thin * 0.6), ink.tint)
        yield from (
            Circle(polar(ORIGIN, ring, 45 + 360 * n / count), self.pitch * 0.04, style) for n in range(count)
        )
