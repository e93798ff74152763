"""Small pictures of a board, or of the part of it that matters."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from boardpress import font
from boardpress.figures.arrows import centred
from boardpress.figures.art import BoardArt
from boardpress.figures.pieces import piece
from boardpress.figures.pits import heap
from boardpress.geometry.board import mask
from boardpress.geometry.coordinates import Coordinate, coordinates
from boardpress.layout.blocks import Block
from boardpress.layout.theme import Theme
from boardpress.rules.base import Rules
from boardpress.rules.features import Features
from boardpress.rules.model import Position
from boardpress.scene import POINT, WHITE, Box, Circle, Group, Item, Later, Point, Style, Text, polar

PIECE = 0.39  # a piece's radius, in pitches
COIN = 15 / 11  # the largest pitch, in millimetres for each point of the type


@dataclass(frozen=True)
class Diagram:
    features: Features
    pitch: float
    theme: Theme
    window: Box | None = None  # the part to show, in pitches
    named: bool = False  # with coordinates
    with_moves: bool = False  # with room for a move's arrows, in place of the board's own

    @classmethod
    def fitted(
        cls,
        features: Features,
        width: float,
        height: float,
        theme: Theme,
        named: bool = False,
        with_moves: bool = False,
    ) -> "Diagram":
        """The whole board, as large as the room allows, but with cells of no more than a coin's size."""
        diagram = cls(features, COIN * max(theme.size, theme.least), theme, None, named, with_moves)
        for _ in range(4):  # lines and coordinates do not shrink with the board
            share = min(max(width, 1) / diagram.extent.width, max(height, 1) / diagram.extent.height)
            if share > 0.9999:
                break
            diagram = cls(features, diagram.pitch * share, theme, None, named, with_moves)
        return diagram

    @cached_property
    def art(self) -> BoardArt:
        near = self.window and self.window.grown(1.2)
        sites = self.features.board.sites
        visible = mask(n for n, site in enumerate(sites) if near.holds(site.point)) if near else -1
        return BoardArt(self.features, self.pitch, self.theme.ink, True, visible)

    @cached_property
    def frame(self) -> Box:
        whole = self.art.extent()
        if room := self.with_moves * self.art.material.arrow_room * self.pitch:
            return whole._replace(top=whole.top - room, bottom=whole.bottom + room)
        return self.art.box(self.window).cropped(whole) if self.window else whole

    @cached_property
    def extent(self) -> Box:
        return Box.spanning([self.frame, *map(font.extent, self._coordinates)])

    def kept_inside(self, centre: Point, radius: float) -> Point:
        """The nearest place at which a round sign does not stand out of the picture."""
        room = self.frame.grown(-radius)
        return min(max(centre[0], room.left), room.right), min(max(centre[1], room.top), room.bottom)

    def pieces(self, rules: Rules, position: Position) -> Iterator[Item]:
        return self.standing(rules, rules.occupants(position))

    def standing(self, rules: Rules, occupants: Mapping[int, str]) -> Iterator[Item]:
        for site, symbol in occupants.items():
            yield from self.art.material.standing(self, site, symbol, rules.look(symbol))

    def piece_in_window(self, look: str, site: int) -> Iterator[Item]:
        """A piece at the edge of a close-up is cut off there."""
        point = self.features.board.sites[site].point
        if not self.window or self.window.grown(-PIECE).holds(point):
            yield from self.piece(look, site)
        elif self.window.grown(PIECE).holds(point):
            yield self.cropped(self.piece(look, site))

    def heap(self, styles: list[Style], site: int) -> Iterator[Item]:
        return heap(styles, self.art.site(site), self.pitch, self.theme.ink, self.theme.least)

    def piece(self, look: str, site: int) -> Iterator[Item]:
        centre, radius, ink = self.art.site(site), self.pitch * PIECE, self.theme.ink
        yield from self.clearing(site)
        in_goal = any(goal >> site & 1 for sign, goal in self.features.goals.items() if sign)
        yield Group(
            piece(look, radius * (0.72 if in_goal else 1.18 if self.features.board.is_sparse else 1), ink),
            centre,
            role="piece",
        )
        for sign in self.features.signs:
            if sign.site == site and sign.look != "banned":  # the piece hides it
                yield from self.art.sign(sign, polar(centre, self.pitch * 0.33, -45), self.pitch * 0.56)

    def clearing(self, site: int) -> Iterator[Item]:
        """White behind a piece, to keep it clear of the hatching."""
        if self.features.board.dark and not self.theme.ink.tint:
            yield Circle(self.art.site(site), self.pitch * PIECE * 1.22, Style(fill=WHITE))

    def loose_piece(self, look: str, centre: Point) -> Iterator[Item]:
        yield Group(piece(look, self.pitch * PIECE, self.theme.ink), centre)

    def cropped(self, items: Iterable[Item]) -> Group:
        clip = self.window and self.art.box(self.window)
        return Group(tuple(items), clip=clip, rounding=self.pitch * 0.16)

    def block(self, overlay: Iterable[Item], beneath: Iterable[Item] = (), room: Box | None = None) -> Block:
        """The board with things over and under it, in a box of its extent or of the given `room`."""

        def items() -> Iterator[Item]:
            yield from beneath
            yield self.cropped(self.art.items(arrows=not self.with_moves))
            yield from overlay
            yield from self._coordinates

        sizes = {"width": self.frame.width, "height": self.frame.height, "pitch": self.pitch}
        data = tuple((name, f"{length:.1f}") for name, length in sizes.items())
        return Block.around([Group(Later(items()), role="diagram", data=data)], room or self.extent)

    @cached_property
    def _coordinates(self) -> list[Text]:
        """Every second or third one, where they would run together."""
        labels = coordinates(self.features.board) if self.named else []
        size = self.theme.type_size("foot")
        every = math.ceil(size * POINT * 1.27 / (self.pitch * self.features.board.row_height))
        sides = dict.fromkeys(label.away for label in labels)
        kept = (label for side in sides for label in [x for x in labels if x.away == side][::every])
        return [self._coordinate(label, size) for label in kept]

    def _coordinate(self, label: Coordinate, size: float) -> Text:
        board, (x, y), (across, down) = self.features.board, self.art.at(label.point), label.away
        if across:
            rim = x - self.pitch * 0.55 - 1.6 * self.art.rim if board.staggered else self.frame.left
            x = rim - 0.6 - font.width(label.text, size) / 2
        else:
            y = (self.frame.bottom if down > 0 else self.frame.top) + down * size * POINT * 0.65
            x -= 0.3 * self.pitch if board.staggered else 0
        return centred(label.text, (x, y), size, self.theme.ink.quiet)
