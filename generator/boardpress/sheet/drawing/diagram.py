"""Small pictures of a board, or of the part of it that matters."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from boardpress import font
from boardpress.geometry.board import bits, mask, union
from boardpress.geometry.coordinates import Coordinate, coordinates
from boardpress.rules.base import Rules
from boardpress.rules.features import Features
from boardpress.rules.model import Position
from boardpress.scene import POINT, WHITE, Box, Circle, Group, Item, Point, Style, Text, between, polar
from boardpress.sheet.design import Design
from boardpress.sheet.drawing.arrows import arrow, centred
from boardpress.sheet.drawing.art import BoardArt
from boardpress.sheet.drawing.pencil import pencilled
from boardpress.sheet.drawing.pieces import piece
from boardpress.sheet.drawing.pits import heap, seed_style
from boardpress.sheet.type.blocks import Block

PIECE = 0.39  # a piece's radius, in pitches
HOP = 0.36  # the room above and below a board of pits for the arrows of a sowing


@dataclass(frozen=True)
class Diagram:
    features: Features
    pitch: float
    design: Design
    window: Box | None = None  # the part to show, in pitches
    named: bool = False  # with coordinates
    sowing: bool = False  # with room for a sowing's arrows, in place of the board's own

    @classmethod
    def fitted(
        cls,
        features: Features,
        width: float,
        height: float,
        design: Design,
        named: bool = False,
        sowing: bool = False,
    ) -> "Diagram":
        """The whole board, as large as the room allows, but with cells of no more than a coin's size."""
        pitch = design.mm(15)
        for _ in range(4):  # lines and coordinates do not shrink with the board
            box = cls(features, pitch, design, None, named, sowing).extent
            pitch *= min(width / box.width, height / box.height, 1)
        return cls(features, pitch, design, None, named, sowing)

    @cached_property
    def art(self) -> BoardArt:
        near = self.window and self.window.grown(1.2)
        sites = self.features.board.sites
        visible = mask(n for n, site in enumerate(sites) if near.holds(site.point)) if near else -1
        return BoardArt(self.features, self.pitch, self.design.ink, True, visible)

    @cached_property
    def frame(self) -> Box:
        whole = self.art.extent()
        if self.sowing:
            return whole._replace(top=whole.top - HOP * self.pitch, bottom=whole.bottom + HOP * self.pitch)
        return self.art.box(self.window).cropped(whole) if self.window else whole

    @cached_property
    def extent(self) -> Box:
        return Box.spanning([self.frame, *map(font.extent, self._coordinates)])

    def pieces(self, rules: Rules, position: Position) -> Iterator[Item]:
        return self.standing(rules, rules.occupants(position))

    def standing(self, rules: Rules, occupants: Mapping[int, str]) -> Iterator[Item]:
        board = self.features.board
        for site, symbol in occupants.items():
            if board.is_tallied or board.is_dotted:
                yield pencilled(board, board.sites[site], rules.look(symbol), self.pitch, self.design.ink)
            elif board.has_pits:
                yield from self.heap([seed_style(self.pitch, self.design.ink)] * int(symbol), site)
            elif not self.window or self.window.grown(-PIECE).holds(board.sites[site].point):
                yield from self.piece(rules.look(symbol), site)
            elif self.window.grown(PIECE).holds(board.sites[site].point):
                yield self.cropped(self.piece(rules.look(symbol), site))

    def heap(self, styles: list[Style], site: int) -> Iterator[Item]:
        return heap(styles, self.art.site(site), self.pitch, self.design.ink, self.design.least)

    def piece(self, look: str, site: int) -> Iterator[Item]:
        centre, radius, ink = self.art.site(site), self.pitch * PIECE, self.design.ink
        yield from self.clearing(site)
        in_goal = any(goal >> site & 1 for sign, goal in self.features.goals.items() if sign)
        yield Group(
            piece(look, radius * (0.72 if in_goal else 1.18 if self.features.board.is_sparse else 1), ink),
            centre,
            role="piece",
        )
        for sign in self.features.signs:
            if sign.site == site and sign.look != "banned":  # the piece hides it
                yield from self.art.sign(sign, polar(centre, self.pitch * 0.42, -45), self.pitch * 0.62)

    def clearing(self, site: int) -> Iterator[Item]:
        """White behind a piece, to keep it clear of the hatching."""
        if self.features.board.dark and not self.design.ink.tint:
            yield Circle(self.art.site(site), self.pitch * PIECE * 1.22, Style(fill=WHITE))

    def loose_piece(self, look: str, centre: Point) -> Iterator[Item]:
        yield Group(piece(look, self.pitch * PIECE, self.design.ink), centre)

    def cropped(self, items: Iterable[Item]) -> Group:
        clip = self.window and self.art.box(self.window)
        return Group(tuple(items), clip=clip, rounding=self.pitch * 0.16)

    def block(self, overlay: Iterable[Item], beneath: Iterable[Item] = ()) -> Block:
        ground = self.cropped(self.art.items(arrows=not self.sowing))
        sizes = {"width": self.frame.width, "height": self.frame.height, "pitch": self.pitch}
        data = tuple((name, f"{length:.1f}") for name, length in sizes.items())
        picture = Group((*beneath, ground, *overlay, *self._coordinates), role="diagram", data=data)
        return Block.around([picture], self.extent)

    @cached_property
    def _coordinates(self) -> list[Text]:
        """Every second or third one, where they would run together."""
        labels = coordinates(self.features.board) if self.named else []
        size = self.design.pt(0.6)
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
        return centred(label.text, (x, y), size, self.design.ink.quiet)


def position_picture(
    features: Features, rules: Rules, position: Position, width: float, height: float, design: Design
) -> Block:
    diagram = _for_position(features, position, width, height, design)
    return diagram.block(diagram.pieces(rules, position))


def _for_position(
    features: Features, position: Position, width: float, height: float, design: Design
) -> Diagram:
    """A goal that has pieces in it is only shaded: its signs would be too small under them."""
    covered = {look: goal for look, goal in features.goals.items() if goal & union(position.pieces)}
    areas = {look: goal for look, goal in features.goals.items() if look not in covered}
    areas |= {"": union(covered.values())} if covered else {}
    return Diagram.fitted(replace(features, goals=areas), width, height, design)


def start_picture(features: Features, rules: Rules, width: float, height: float, design: Design) -> Block:
    """Where there are goals, an arrow shows the first player's way."""
    diagram = _for_position(features, rules.start, width, height, design)
    items = list(diagram.pieces(rules, rules.start))
    if goal := features.goals.get(rules.look(rules.symbols[rules.start.turn])):
        start, end = _middle(diagram, rules.owned(rules.start, rules.start.turn)), _middle(diagram, goal)
        if math.dist(start, end) > 3 * diagram.pitch:
            items += arrow(
                [between(start, end, share) for share in (0.27, 0.73)],
                max(width / 45, 0.5),
                design.ink.accent,
            )
    return diagram.block(items)


def _middle(diagram: Diagram, sites: int) -> Point:
    xs, ys = zip(*map(diagram.art.site, bits(sites)))
    return sum(xs) / len(xs), sum(ys) / len(ys)
