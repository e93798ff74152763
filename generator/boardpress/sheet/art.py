"""A board with its features, drawn at one pitch. The large board and every small diagram use this."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from boardpress.games.features import Features
from boardpress.geometry.board import Track, bits
from boardpress.geometry.edges import WIDTH, band
from boardpress.geometry.hatch import hatch
from boardpress.geometry.pits import RADIUS
from boardpress.geometry.square import square
from boardpress.geometry.symbols import HOUSE, STAR, placed
from boardpress.scene import (
    WHITE,
    Box,
    Circle,
    Item,
    Path,
    Point,
    Stroke,
    Style,
    arc,
    line,
    polygon,
    rounded,
    stroke,
)
from boardpress.sheet.arrows import arrow, cross
from boardpress.sheet.design import HAIRLINE, Ink


@dataclass(frozen=True)
class BoardArt:
    features: Features
    pitch: float
    ink: Ink
    small: bool = False
    visible: int = -1  # the sites to draw, where only a part of the board is shown

    def at(self, point: Point) -> Point:
        return point[0] * self.pitch, point[1] * self.pitch

    def along(self, points: Iterable[Point]) -> list[Point]:
        return [self.at(point) for point in points]

    def site(self, site: int) -> Point:
        return self.at(self.features.board.sites[site].point)

    def box(self, box: Box) -> Box:
        return box.scaled(self.pitch)

    @cached_property
    def thin(self) -> float:
        return min(max(self.pitch * 0.018, HAIRLINE), 1.2)

    @property
    def bold(self) -> float:
        return self.thin * (1.8 if self.small else 2.6)

    @property
    def _lines(self) -> str:
        return self.ink.grid if self.small else self.ink.text

    def items(self) -> list[Item]:
        board = self.features.board
        if board.shape == "pits":
            return [*self._pits(), *self._sowing_arrows()]
        ground = self._cells() if board.has_cells else self._points()
        return [*self._bands(), *ground, *self._special_sites()]

    def _shown(self, sites: int = -1) -> Iterator[int]:
        return bits(sites & self.visible & self.features.board.everywhere)

    def _cells(self) -> Iterator[Item]:
        features, board, ink = self.features, self.features.board, self.ink
        dark, areas = board.regions.get("dark", 0), _union(features.areas)
        for site in self._shown():
            outline = self.along(board.sites[site].outline)
            shaded = (dark | areas) >> site & 1
            if shaded and not ink.tint:
                yield self._hatched(outline, 1 if dark else 1.6)
            yield polygon(outline, Style(self._lines, self.thin, ink.tint if shaded else None), "site")
        for sites in (*features.areas, *([] if features.edges else [board.everywhere])):
            edges = (
                stroke(self.along((a, b))) for site, a, b in board.border(sites) if self.visible >> site & 1
            )
            yield Path(tuple(edges), Style(self._lines, self.bold))

    def _hatched(self, outline: Sequence[Point], looseness: float = 1, lean: int = 1) -> Path:
        spacing = min(max(self.pitch / 9, 1.3), 5) * looseness
        return Path(
            tuple(map(stroke, hatch(outline, spacing, lean))),
            Style(self.ink.text, max(HAIRLINE, spacing / 10)),
        )

    def _points(self) -> Iterator[Item]:
        features, board, ink = self.features, self.features.board, self.ink
        if board.shape == "star":
            tips = _union(sites for name, sites in board.regions.items() if name.startswith("tip"))
            yield from self._star_areas(features.areas or (tips,))
        else:
            yield from self._grid_areas()
        # In a tiny star the lines would run together, and its dots say enough.
        drawn = () if self.small and board.shape == "star" and self.pitch < 3.4 else board.drawn
        ways = (stroke([self.site(way[0]), self.site(way[-1])]) for way in drawn)
        yield Path(tuple(ways), Style(self._lines, self.thin))
        for number, track in enumerate(board.tracks):
            yield from self._circuit(track, number)
        goals = _union(features.areas)
        for site in self._shown():
            if not features.playable >> site & 1:
                yield Circle(self.site(site), self.thin / 2, Style(fill=ink.text), "site")
            elif board.shape == "star" and not self.small:
                width = self.thin * (2.2 if goals >> site & 1 else 1)
                yield Circle(self.site(site), self.pitch * 0.3, Style(ink.text, width, WHITE), "site")
            else:
                radius = self.pitch * (0.07 if self.small else 0.045)  # far smaller than a dark start mark
                yield Circle(self.site(site), max(radius, 0.35), Style(fill=self._lines), "site")

    def _star_areas(self, areas: Iterable[int]) -> Iterator[Item]:
        """The small triangles between the points of each area."""
        near = self.features.board.neighbours
        for area in areas:
            for a in self._shown(area):
                for b, c in combinations(bits(near[a] & area & -(1 << a)), 2):
                    if near[b] >> c & 1:
                        corners = [self.site(a), self.site(b), self.site(c)]
                        yield (
                            polygon(corners, Style(fill=self.ink.tint))
                            if self.ink.tint
                            else self._hatched(corners)
                        )

    def _grid_areas(self) -> Iterator[Item]:
        """On a grid of points, an area is fenced in between the lines."""
        cells = square(*self.features.board.size) if self.features.areas else self.features.board
        for area in self.features.areas:
            if self.ink.tint:
                yield from (
                    polygon(self.along(cells.sites[n].outline), Style(fill=self.ink.tint))
                    for n in self._shown(area)
                )
            fence = tuple(stroke(self.along((a, b))) for _, a, b in cells.border(area))
            yield Path(fence, Style(self.ink.accent, self.bold, dash=(0.01, self.pitch / 6)))

    def _circuit(self, track: Track, number: int) -> Iterator[Item]:
        """Double, solid, dashed, dotted: neighbouring circuits differ without colour."""
        segments = []
        for loop in track.loops:
            turn = arc(self.at(loop.centre), loop.radius * self.pitch, loop.angle, loop.sweep)
            segments += [turn.start, *turn.segments]
        way = (Stroke(self.site(track.lines[0][0]), tuple(segments), closed=True),)
        width = self.circuit_width
        colour = self.ink.accent if number % 2 else self.ink.second
        if number % 4 == 0:
            yield Path(way, Style(colour, width), "circuit")
            yield Path(way, Style(WHITE, width - 2 * max(width * 0.28, HAIRLINE)))
        else:
            dash = ((), (2 * width, 1.6 * width), (0.01, 1.2 * width))[number % 4 - 1]
            yield Path(way, Style(colour, width * 0.68, dash=dash), "circuit")

    @property
    def circuit_width(self) -> float:
        return max(self.pitch * 0.085, 0.8)

    def _bands(self) -> Iterator[Item]:
        for edge, look in self.features.edges.items():
            style = Style(self.ink.text, self.thin, self.ink.text if look == "dark" else WHITE)
            yield polygon(self.along(band(self.features.board, edge)), style, "edge")

    def _special_sites(self) -> Iterator[Item]:
        features, ink, pitch = self.features, self.ink, self.pitch
        for ends in features.guides:
            yield line(
                self.along(ends), Style(ink.accent, self.thin * 1.5, dash=(0.01, max(pitch / 12, 0.9)))
            )
        for site in self._shown(features.holes):
            if outline := self.along(features.board.sites[site].outline):
                yield from (self._hatched(outline, 1, lean) for lean in (1, -1))
            else:
                yield Circle(self.site(site), pitch * 0.3, Style(fill=WHITE))
            yield cross(self.site(site), pitch * 0.3, Style(ink.text, self.bold * 1.3), role="hole")
        for site in self._shown(features.banned):
            yield cross(self.site(site), pitch * 0.14, Style(ink.accent, self.thin * 1.4))
        for site in self._shown(features.winning):
            yield polygon(
                placed(STAR, self.site(site), pitch * 0.4),
                Style(ink.accent, self.thin * 1.4, ink.pale or WHITE),
            )
        for look, house in features.houses.items():
            for site in self._shown(house):
                outline = placed(HOUSE, self.site(site), pitch * (0.44 if self.small else 0.3))
                yield polygon(outline, Style(ink.text, self.thin * 1.4, WHITE))
                roof = Style(ink.text, self.thin * 1.4, ink.text if look == "dark" else WHITE)
                yield polygon([outline[0], outline[1], outline[-1]], roof)

    def _pits(self) -> Iterator[Item]:
        board = self.features.board
        for n, site in enumerate(board.sites):
            if board.regions["stores"] >> n & 1:
                style = Style(self.ink.accent, self.bold, self.ink.pale)
                yield rounded(self.box(Box.around(site.outline)), RADIUS * self.pitch, style, "site")
            else:
                yield Circle(self.site(n), RADIUS * self.pitch, Style(self.ink.text, self.thin * 1.3), "site")

    def _sowing_arrows(self) -> Iterator[Item]:
        """Between the rows, an arrow from each pit to the next, and a short one to the store."""
        board = self.features.board
        for sign, row in zip((1, -1), () if self.small else board.rows):
            for site in row[:-1]:
                x, reach = board.sites[site].point[0], 0.5 if site == row[-2] else 0.8
                way = self.along([(x + sign * 0.2, sign * 0.13), (x + sign * reach, sign * 0.13)])
                yield from arrow(way, self.thin * 1.3, self.ink.accent)

    def outline_boxes(self) -> list[Box]:
        """Boxes that cover the drawing, tight enough to set text into a board's empty corners."""
        board = self.features.board
        if board.shape not in ("hex-rhombus", "hex-triangle", "star", "hex", "triangle", "triangle-hexagon"):
            return [self.extent()]
        rows = (Box.spanning([board.sites[row[0]].room, board.sites[row[-1]].room]) for row in board.rows)
        return [self.box(box).grown(self._rim) for box in rows]

    @property
    def _rim(self) -> float:
        """How far the drawing reaches beyond the board's bounds."""
        if self.features.edges:
            return self.pitch * WIDTH + self.thin / 2
        if self.features.board.tracks:
            return self.circuit_width / 2
        return self.bold / 2 if self.features.board.has_cells or self.features.areas else 0

    def extent(self) -> Box:
        return self.box(self.features.board.bounds).grown(self._rim)


def _union(masks: Iterable[int]) -> int:
    union = 0
    for sites in masks:
        union |= sites
    return union
