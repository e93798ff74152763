"""Pieces to cut out. Each is a rectangle, so that a few long straight cuts free them all."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from boardpress.figures.pieces import piece
from boardpress.figures.sticks import stick
from boardpress.games.game import Game
from boardpress.geometry.pitch import stick_length
from boardpress.layout.blocks import Block, Drawing
from boardpress.layout.theme import HAIRLINE, Theme
from boardpress.rules.model import Supply
from boardpress.scene import Box, Circle, Group, Item, Style, line, polygon

EMBLEM = 0.27  # of the diameter: dark enough to tell apart, and under a quarter of the page in ink
LEAST_TRIMMED = 10  # nobody trims a smaller counter to its circle


@dataclass(frozen=True)
class Counters:
    game: Game
    size: float
    room: Box  # on one page

    @property
    def spares(self) -> int:
        return sum(map(_spares, self.game.rules.supply()))

    @property
    def making(self) -> str:
        """How they are finished. Two faces are folded together if a page holds both, and else glued."""
        supplies = self.game.rules.supply()
        if any(supply.back for supply in supplies):
            return "fold" if 2 * self.size < max(self.room.width, self.room.height) else "glue"
        return "strips" if all(supply.look == "stick" for supply in supplies) else "cut"

    def drawings(self) -> Iterator[Drawing]:
        for supply in self.game.rules.supply():
            faces = (supply.look, supply.back) if supply.back else (supply.look,)
            cards = [(face,) for face in faces] if self.making == "glue" else [faces]
            for card in cards * (supply.number + _spares(supply)):
                yield self._strip if card == ("stick",) else partial(self._card, card)

    def _strip(self, width: float, height: float, theme: Theme) -> Block:
        length = min(stick_length(self.game.board, self.size), self.room.height)
        box = Box(0, 0, length * 0.28, length)
        return Block((_outline(box, theme), Group(stick(length * 0.88, theme.ink), box.centre)), *box[2:])

    def _card(self, faces: tuple[str, ...], width: float, height: float, theme: Theme) -> Block:
        size, ink = self.size, theme.ink
        step = (size, 0.0) if 2 * size < self.room.width else (0.0, size)
        box = Box(0, 0, size + step[0] * (len(faces) - 1), size + step[1] * (len(faces) - 1))
        items = [_outline(box, theme)]
        if len(faces) == 2:
            items.append(line([step, (size, size)], Style(ink.text, HAIRLINE, dash=(0.8, 1.2)), "fold"))
        for n, look in enumerate(faces):
            centre = (size / 2 + n * step[0], size / 2 + n * step[1])
            items.append(Group(piece(look, size * EMBLEM, ink), centre))
            if size >= LEAST_TRIMMED:
                items.append(Circle(centre, size / 2, Style(ink.quiet, HAIRLINE)))
        return Block(tuple(items), box.width, box.height)


def _spares(supply: Supply) -> int:
    return max(2, math.ceil(supply.number / 20))


def _outline(box: Box, theme: Theme) -> Item:
    return polygon(box.corners, Style(theme.ink.text, HAIRLINE + 0.05), "counter")
