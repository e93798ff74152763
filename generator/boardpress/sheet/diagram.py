"""Small pictures of a position or a move, with coordinates."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from boardpress import font
from boardpress.games.features import Features
from boardpress.geometry.board import Site, mask
from boardpress.geometry.edges import WIDTH
from boardpress.rules.base import Rules
from boardpress.rules.model import Position
from boardpress.scene import POINT, Box, Group, Item, Text, polar
from boardpress.sheet.arrows import centred, numeral
from boardpress.sheet.art import BoardArt
from boardpress.sheet.blocks import Block
from boardpress.sheet.design import Design
from boardpress.sheet.pieces import piece

PIECE = 0.37  # a piece's radius, in pitches
STUB = 0.22  # how much of the next cells shows where a picture is cropped


@dataclass(frozen=True)
class Diagram:
    features: Features
    pitch: float
    design: Design
    window: Box | None = None  # around the points of the sites to show
    named: bool = True  # with coordinates

    @classmethod
    def fitted(
        cls,
        features: Features,
        width: float,
        height: float,
        design: Design,
        window: Box | None = None,
        named: bool = True,
    ) -> "Diagram":
        """As large as the room allows, but with cells of no more than a small coin's size."""
        pitch = design.mm(12)
        for _ in range(4):  # the coordinates do not shrink with the board
            box = cls(features, pitch, design, window, named).extent
            pitch *= min(width / box.width, height / box.height, 1)
        return cls(features, pitch, design, window, named)

    @cached_property
    def art(self) -> BoardArt:
        return BoardArt(self.features, self.pitch, self.design.ink, True, self._sites_within(1.6))

    @cached_property
    def shown(self) -> int:
        return self._sites_within(0.01)

    def _sites_within(self, reach: float) -> int:
        if not self.window:
            return -1
        near = self.window.grown(reach)
        return mask(n for n, site in enumerate(self.features.board.sites) if near.holds(site.point))

    @cached_property
    def frame(self) -> Box:
        whole = self.art.extent()
        if self.features.board.shape == "pits":  # room for the hops of a sowing
            return whole._replace(top=whole.top - 0.38 * self.pitch, bottom=whole.bottom + 0.38 * self.pitch)
        if not self.window:
            return whole
        part = self.art.box(self.window.grown(0.5 + STUB * self.features.board.has_cells + 0.04))
        return part.cropped(whole)

    @cached_property
    def extent(self) -> Box:
        return Box.spanning([self.frame, *map(font.extent, self._coordinates)])

    def pieces(self, rules: Rules, position: Position) -> Iterator[Item]:
        if self.features.board.shape == "pits":
            size = max(min(self.pitch * 1.6, 12), self.design.least)
            for site, count in rules.occupants(position).items():
                yield numeral(count, self.art.site(site), size, self.pitch, self.design.ink.text)
            return
        for site, symbol in rules.occupants(position).items():
            if self.shown >> site & 1:
                yield self.piece(rules.look(symbol), site)
                if self.features.winning >> site & 1:  # the piece hides the star
                    corner = polar(self.art.site(site), self.pitch * 0.4, -45)
                    yield Group(piece("winning", self.pitch * 0.18, self.design.ink), corner)

    def piece(self, look: str, site: int) -> Item:
        return Group(piece(look, self.pitch * PIECE, self.design.ink), self.art.site(site))

    def block(self, overlay: Iterable[Item]) -> Block:
        ground = Group(tuple(self.art.items()), clip=self.frame if self.window else None)
        return Block.around([Group((ground, *overlay, *self._coordinates), role="diagram")], self.extent)

    @cached_property
    def _coordinates(self) -> list[Text]:
        if not self.named:
            return []
        board = self.features.board
        rows = [
            sites for row in board.rows if (sites := [board.sites[n] for n in row if self.shown >> n & 1])
        ]
        if board.shape == "pits":
            pits = [site for row in rows for site in row[:-1]]
            below, above = self.frame.bottom + self._line / 2, self.frame.top - self._line / 2
            return [
                self._text(s.name, s.point[0] * self.pitch, below if s.point[1] > 0 else above) for s in pits
            ]
        if board.shape in ("hex", "hex-triangle", "star"):
            # Each row is named by its first site, from which the others are counted.
            return self._row_names(rows, lambda site: site.name)
        ranks = self._row_names(rows, lambda site: site.name[1:])
        slanted = board.shape == "hex-rhombus"
        y = self.frame.top - self._line / 2 if slanted else self.frame.bottom + self._line / 2
        files = rows[0][:: math.ceil(self._line * 0.8 / self.pitch)]
        return [
            *ranks,
            *(self._text(site.name[0], (site.point[0] - 0.3 * slanted) * self.pitch, y) for site in files),
        ]

    def _row_names(self, rows: list[list[Site]], name: Callable[[Site], str]) -> list[Text]:
        board = self.features.board
        follows_rim = not self.window and (board.shape.startswith("hex") or board.shape == "star")
        spacing = self.pitch * (0.866 if board.shape.startswith("hex") or board.shape == "star" else 1)
        names = []
        for first, *_ in rows[:: math.ceil(self._line * 0.98 / spacing)]:
            rim = (first.point[0] - 0.62 - 1.6 * WIDTH * bool(self.features.edges)) * self.pitch
            half = font.width(name(first), self._size) / 2
            x = (rim if follows_rim else self.frame.left) - 0.6 - half
            names.append(self._text(name(first), x, first.point[1] * self.pitch))
        return names

    @property
    def _size(self) -> float:
        return self.design.pt(0.6)

    @property
    def _line(self) -> float:
        return self._size * POINT * 1.3

    def _text(self, text: str, x: float, y: float) -> Text:
        return centred(text, (x, y), self._size, self.design.ink.quiet)


def position_picture(
    features: Features, rules: Rules, position: Position, width: float, height: float, design: Design
) -> Block:
    diagram = Diagram.fitted(features, width, height, design, named=features.board.shape != "pits")
    return diagram.block(diagram.pieces(rules, position))
