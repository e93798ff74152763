"""The art of a certificate: a border of the game's pieces, and its board in a laurel wreath."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from math import hypot

from boardpress.figures.material import material_of
from boardpress.figures.pictures import game_picture
from boardpress.figures.pieces import piece
from boardpress.figures.signs import trophy
from boardpress.games.game import Game
from boardpress.geometry.symbols import STAR, placed
from boardpress.layout.blocks import Block
from boardpress.layout.theme import Ink, Theme
from boardpress.scene import (
    WHITE,
    Box,
    Circle,
    Group,
    Item,
    Later,
    Path,
    Point,
    Stroke,
    Style,
    arc,
    polar,
    polygon,
    rounded,
    stops_round,
)

SIZE = 56, 42  # of the wreath with its stars, in its own units
RADIUS = 19
CENTRE = 0, 21.5


@lru_cache(maxsize=4)
def border(game: Game, width: float, height: float, theme: Theme) -> Block:
    ink, unit, outer = theme.ink, height / 100, Box(0, 0, width, height).grown(-0.5)
    items: list[Item] = [
        rounded(outer, 2.6 * unit, Style(ink.accent, 0.9, ink.tint)),
        rounded(outer.grown(-4.8 * unit), 1.2 * unit, Style(ink.accent, 0.5, WHITE)),
    ]
    looks = cycle(material_of(game.board).looks(game.rules))
    for number, at in enumerate(stops_round(outer.grown(-2.4 * unit), 3.4 * unit)):
        items.append(
            _star(at, 0.95 * unit, ink) if number % 2 else Group(piece(next(looks), 1.5 * unit, ink), at)
        )
    return Block(tuple(items), width, height)


@lru_cache(maxsize=4)
def wreath(game: Game, width: float, height: float, theme: Theme) -> Block:
    unit = min(width / SIZE[0], height / SIZE[1])
    art = Group(Later(_Wreath(game, unit, theme).items()), (SIZE[0] * unit / 2, 0))
    return Block((art,), SIZE[0] * unit, SIZE[1] * unit)


@lru_cache(maxsize=4)
def ribbon(width: float, height: float, theme: Theme) -> Block:
    """A banner with forked ends, for words to stand on."""
    ink = theme.ink

    def shape(corners: Sequence[Point], side: int, fill: str) -> Item:
        points = [(width / 2 + side * x * (width / 2 - 0.5), 0.3 + y * (height - 0.6)) for x, y in corners]
        return polygon(points, Style(ink.accent, 0.6, fill))

    end = ((0.63, 0.22), (1, 0.22), (0.91, 0.61), (1, 1), (0.63, 1))
    fold = ((0.63, 0.78), (0.76, 0.78), (0.63, 1))
    items = [shape(end, side, ink.tint or WHITE) for side in (-1, 1)]
    items += [shape(fold, side, ink.accent) for side in (-1, 1)]
    return Block((*items, shape(Box(-0.76, 0, 0.76, 0.78).corners, 1, WHITE)), width, height)


@dataclass(frozen=True)
class _Wreath:
    game: Game
    unit: float
    theme: Theme

    def items(self) -> Iterator[Item]:
        yield from self._branches()
        yield Group(trophy(3.9 * self.unit, self.theme.ink), self._at(0, 4.4))
        yield self._board()
        for side in (-1, 1):
            for across, down, size in ((22, 3.5, 2.4), (26, 9.5, 1.3), (16.5, 1.8, 1), (25.3, 31, 1.7)):
                yield _star(self._at(side * across, down), size * self.unit, self.theme.ink)

    def _at(self, across: float, down: float) -> Point:
        """The position of a point that is measured from the middle of the top edge."""
        return across * self.unit, down * self.unit

    def _branches(self) -> Iterator[Item]:
        ink, unit, centre, radius = self.theme.ink, self.unit, self._at(*CENTRE), RADIUS * self.unit
        yield Circle(centre, radius, Style(fill=ink.pale or WHITE))
        for side in (-1, 1):
            yield Path((arc(centre, radius, 90, side * 152),), Style(ink.accent, 0.3 * unit))
            for step in range(14):
                angle, length = 90 + side * (15.2 + 10.4 * step), (5.4 - 0.11 * step) * unit
                foot, ahead = polar(centre, radius, angle), angle + side * 94
                for lean, fill in ((-36, ink.accent), (26, ink.tint or WHITE)):
                    yield _leaf(foot, ahead + side * lean, length, Style(ink.accent, 0.35, fill))

    def _board(self) -> Item:
        """It is as large as its corners allow."""
        bounds, (x, y) = self.game.board.bounds, self._at(0, CENTRE[1] + 0.4)
        scale = 2 * (RADIUS - 2.1) * self.unit / hypot(bounds.width, bounds.height)
        picture = game_picture(
            self.game, bounds.width * scale, min(bounds.height * scale, 25 * self.unit), self.theme
        )
        return picture.at(x - picture.width / 2, y - picture.height / 2)


def _star(at: Point, size: float, ink: Ink) -> Item:
    return polygon(placed(STAR, at, size), Style(ink.text, 0.3, ink.glow or WHITE))


def _leaf(foot: Point, angle: float, length: float, style: Style) -> Path:
    tip = polar(foot, length, angle)
    out = (*polar(foot, 0.4 * length, angle + 36), *polar(foot, 0.72 * length, angle + 15), *tip)
    back = (*polar(foot, 0.72 * length, angle - 15), *polar(foot, 0.4 * length, angle - 36), *foot)
    return Path((Stroke(foot, (out, back), closed=True),), style)
