"""A board with its features, drawn at one pitch. The large board and every small diagram use this."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations, pairwise

from boardpress.figures.arrows import cross, no_entry
from boardpress.figures.material import Material, material_of
from boardpress.figures.pieces import sign_outline
from boardpress.geometry.board import Track, bits, mask, union
from boardpress.geometry.edges import WIDTH, band
from boardpress.geometry.hatch import hatch
from boardpress.geometry.symbols import HOUSE, STAR, placed
from boardpress.layout.theme import HAIRLINE, Ink
from boardpress.rules.features import Features, Sign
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

RING = 0.27  # a point's radius on the large board, in pitches


@lru_cache(maxsize=4096)
def _sides(outline: tuple[Point, ...]) -> list[tuple[Point, ...]]:
    """Neighbouring cells give just the same points for the side that they share."""
    corners = [(round(x, 5), round(y, 5)) for x, y in outline]
    return [tuple(sorted(side)) for side in pairwise([*corners, corners[0]])]


@dataclass(frozen=True)
class BoardArt:
    features: Features
    pitch: float
    ink: Ink
    small: bool = False
    window: Box | None = None  # in pitches, where only a part of the board is shown

    @cached_property
    def visible(self) -> int:
        """The sites to draw."""
        near, sites = self.window and self.window.grown(1.2), self.features.board.sites
        return mask(n for n, site in enumerate(sites) if near.holds(site.point)) if near else -1

    def at(self, point: Point) -> Point:
        return point[0] * self.pitch, point[1] * self.pitch

    def along(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self.pitch, y * self.pitch) for x, y in points]

    def site(self, site: int) -> Point:
        return self.at(self.features.board.sites[site].point)

    def box(self, box: Box) -> Box:
        return box.scaled(self.pitch)

    @cached_property
    def thin(self) -> float:
        return min(max(self.pitch * 0.018, HAIRLINE), 1.2)

    @property
    def bold(self) -> float:
        return self.thin * 2.6

    @cached_property
    def _pen(self) -> Style:
        """For cells and ways. In a small picture they are pale, or in black and white dotted."""
        if not self.small:
            return Style(self.ink.text, self.thin)
        return Style(
            self.ink.grid, self.thin, dash=() if self.ink.tint else (0.01, max(self.pitch / 12, 0.65))
        )

    @cached_property
    def material(self) -> Material:
        return material_of(self.features.board)

    def items(self, arrows: bool = True) -> Iterable[Item]:
        return self.material.ground(self, arrows)

    def sites(self) -> list[Item]:
        """A board for pieces: its cells or points, and what the game marks on them."""
        board = self.features.board
        ground = self._cells() if board.has_cells else self._points()
        return [*self._bands(), *ground, *self._goals(), *self._special_sites()]

    def _shown(self, sites: int = -1) -> Iterator[int]:
        return bits(sites & self.visible & self.features.board.present)

    def _cells(self) -> Iterator[Item]:
        features, board, ink = self.features, self.features.board, self.ink
        shaded = board.dark | (union(features.goals.values()) if ink.tint else 0)
        for site in () if ink.tint else self._shown(shaded):
            yield self._hatched(self._outline(site), 2.2 if self.small else 1)
        if self._pen.dash:  # an edge that was drawn from both ends would have its dots twice
            yield Path(tuple(map(self._line, self._edges())), self._pen)
        elif self.small:  # one path for each fill is far quicker to write than one for each cell
            for sites, fill in ((~shaded, None if board.dark else ink.pale), (shaded, ink.tint)):
                cells = tuple(stroke(self._outline(site), closed=True) for site in self._shown(sites))
                yield from [Path(cells, self._pen._replace(fill=fill))] if cells else ()
        else:
            for site in self._shown():
                fill = ink.tint if shaded >> site & 1 else None
                yield polygon(self._outline(site), self._pen._replace(fill=fill), "site")
        for sites in (*features.goals.values(), *([] if features.edges else [board.present])):
            yield self._fence(sites)

    def _outline(self, site: int) -> list[Point]:
        return self.along(self.features.board.cell(site))

    def _edges(self) -> Iterable[tuple[Point, ...]]:
        """Those of the cells that are shown, each once."""
        return dict.fromkeys(
            edge for site in self._shown() for edge in _sides(self.features.board.cell(site))
        )

    def _line(self, points: Iterable[Point]) -> Stroke:
        return stroke(self.along(points))

    def _fence(self, sites: int) -> Path:
        edges = self.features.board.border(sites & self.features.board.present)
        shown = (self._line((a, b)) for site, a, b in edges if self.visible >> site & 1)
        return Path(tuple(shown), Style(self.ink.accent, self.thin * 1.3 if self.small else self.bold))

    def _hatched(self, outline: Sequence[Point], looseness: float = 1, lean: int = 1) -> Path:
        spacing = min(max(self.pitch / 9, 1.3), 5)
        return Path(
            tuple(map(stroke, hatch(outline, spacing * looseness, lean))),
            Style(self.ink.text, max(HAIRLINE, spacing / 10)),
        )

    def _points(self) -> Iterator[Item]:
        features, board, ink = self.features, self.features.board, self.ink
        ways = tuple(stroke([self.site(way[0]), self.site(way[-1])]) for way in board.drawn)
        if ink.pale or not self.small:
            yield from self._panel(ways)
        yield from self._areas(union(features.goals.values()) or board.tips)
        if not (self.small and board.staggered and self.pitch < 3.4):  # or the lines would run together
            yield Path(ways, self._pen._replace(width=self.thin * (1 if board.staggered else 1.3)))
        for number, track in enumerate(board.tracks):
            yield from self._circuit(track, number)
        for site in self._shown():
            if not features.playable >> site & 1:
                yield Circle(self.site(site), self.thin / 2, Style(fill=ink.text), "site")
            elif self.small:
                yield Circle(self.site(site), max(self.pitch * 0.07, 0.35), Style(fill=ink.grid), "site")
            else:
                yield Circle(self.site(site), self.pitch * RING, Style(ink.text, self.thin, WHITE), "site")

    def _panel(self, ways: tuple[Stroke, ...]) -> Iterator[Item]:
        """The framed ground under a board of points. It fills the room that the outer pieces need anyway."""
        board, ink = self.features.board, self.ink
        box = Box.spanning(board.sites[site].room for site in bits(board.present))
        points = {board.sites[site].point for site in bits(board.present)}
        if board.tracks:  # the loops are its frame
            yield from [rounded(self.box(box), self.pitch / 3, Style(fill=ink.pale))] if ink.pale else ()
        elif points >= set(box.grown(-0.5).corners) or board.is_sparse:
            frame = self.box(box).grown(-self.bold / 2)
            yield rounded(
                frame, self.pitch / 4, Style(None if self.small else ink.accent, self.bold, ink.pale), "frame"
            )
        else:  # any other outline is the lines themselves, drawn as broad as a site
            broad = (*ways, *self._across_squares())
            if not self.small:
                yield Path(tuple(self._outer_steps()), Style(ink.accent, self.pitch), "frame")
            yield Path(broad, Style(ink.pale or WHITE, max(self.pitch - 2 * self.bold * 0.7, HAIRLINE)))

    def _outer_steps(self) -> Iterator[Stroke]:
        """Ink under the whole ground would show as a fringe wherever a close-up cuts through it."""
        board = self.features.board
        near = dict.fromkeys(bits(board.present), 0)
        for a, b in (step for way in board.drawn for step in pairwise(way)):
            near[a], near[b] = near[a] | 1 << b, near[b] | 1 << a
        most = max(map(int.bit_count, near.values()))
        outer = mask(site for site in near if near[site].bit_count() < most) or board.present
        for a in bits(outer):
            ends = near[a] & (outer if board.staggered else -1)
            yield from (stroke([self.site(a), self.site(b)]) for b in bits(ends))

    def _across_squares(self) -> Iterator[Stroke]:
        """A diagonal in each square of four points, whose middle their lines would leave open."""
        board = self.features.board
        for site in () if board.staggered else bits(board.present):
            x, y = board.sites[site].coord
            others = [board.at.get(coord) for coord in ((x + 1, y), (x, y + 1), (x + 1, y + 1))]
            if all(n is not None and board.present >> n & 1 for n in others):
                yield self._line([(x, y), (x + 1, y + 1)])

    def _areas(self, area: int) -> Iterator[Item]:
        """The small triangles between the points of an area, or the squares around them."""
        board, near = self.features.board, self.features.board.neighbours
        for a in self._shown(area):
            pairs = combinations(bits(near[a] & area & -(1 << a)), 2)
            triangles = ([board.sites[n].point for n in (a, b, c)] for b, c in pairs if near[b] >> c & 1)
            for outline in map(self.along, triangles if board.staggered else [board.cell(a)]):
                if self.ink.tint:
                    yield polygon(outline, Style(fill=self.ink.tint))
                elif not self.features.goals:
                    yield self._hatched(outline)

    def _goals(self) -> Iterator[Item]:
        """Each site of a goal has the outline of the sign that belongs there, like a shape sorter."""
        taken, camps = 0, 0 if self.small else mask(mark.site for mark in self.features.marks)
        named = {label.look for label in self.features.labels}
        for look, goal in self.features.goals.items():
            # Where a goal is another player's camp, and is named at the rim, two signs would be nested.
            for site in self._shown((goal & ~camps if look in named else goal) if look else 0):
                shared = taken >> site & 1
                if not (shared or self.features.board.has_cells):  # in place of the ring
                    yield Circle(
                        self.site(site), self.pitch * RING + self.thin, Style(fill=self.ink.tint or WHITE)
                    )
                outline = sign_outline(look, self.pitch * (0.26 if shared else 0.38), self.site(site))
                yield polygon(
                    outline,
                    Style(self.ink.accent, self.thin * (1 if self.small else 1.6), WHITE),
                    f"goal-{look}",
                )
            taken |= goal

    def _circuit(self, track: Track, number: int) -> Iterator[Item]:
        """Double, solid, dashed, dotted: neighbouring circuits differ without colour."""
        segments = []
        for loop in track.loops:
            turn = arc(self.at(loop.centre), loop.radius * self.pitch, loop.angle, loop.sweep)
            segments += [turn.start, *turn.segments]
        way = (Stroke(self.site(track.lines[0][0]), tuple(segments), closed=True),)
        width = self.circuit_width
        colour = self.ink.accent if number % 2 else self.ink.second
        if self.small:  # the move is to be the loudest thing in the picture
            yield Path(way, Style(self.ink.grid, self.thin * (1.8 if number % 2 else 1)), "circuit")
            return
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
                self.along(ends), Style(ink.accent, self.thin * 1.8, dash=(0.01, max(pitch / 12, 0.9)))
            )
        for site in self._shown(features.holes):
            if outline := self.along(features.board.sites[site].outline):
                yield from (self._hatched(outline, 1, lean) for lean in (1, -1))
            else:
                yield Circle(self.site(site), pitch * 0.3, Style(fill=ink.pale or WHITE))
            yield cross(self.site(site), pitch * 0.3, Style(ink.text, self.bold * 1.3), role="hole")
        for sign in features.signs:
            yield from self.sign(sign, self.site(sign.site), pitch) if self.visible >> sign.site & 1 else ()

    def sign(self, sign: Sign, centre: Point, room: float) -> Iterator[Item]:
        ink, width = self.ink, self.thin * 1.4
        if sign.look == "banned":
            radius = room * (0.24 if self.small else 0.16)
            ring, slash = no_entry(centre, radius, ink.accent, max(width, 0.2 * radius))
            yield from (replace(ring, role="banned"), slash)
        elif sign.look == "winning":
            yield polygon(placed(STAR, centre, room * 0.4), Style(ink.text, width, ink.glow or WHITE))
        else:
            outline = placed(HOUSE, centre, room * (0.44 if self.small else 0.38))
            yield polygon(outline, Style(ink.text, width, WHITE))
            roof = Style(ink.text, width, ink.text if sign.look.startswith("dark") else WHITE)
            yield polygon([outline[0], outline[1], outline[-1]], roof)

    def outline_boxes(self) -> list[Box]:
        """Boxes that cover the drawing, tight enough to set text into a board's empty corners."""
        board, extent = self.features.board, self.extent()
        if not (board.staggered or board.by_rows):
            return [extent]
        return [self.box(box).grown(self.rim).cropped(extent) for box in board.row_bounds]

    @property
    def rim(self) -> float:
        """How far the drawing reaches beyond the board's bounds."""
        if self.features.edges:
            return self.pitch * WIDTH + self.thin / 2
        if self.features.board.tracks:
            return self.circuit_width / 2
        return self.bold / 2 if self.features.board.has_cells else 0

    def extent(self) -> Box:
        return self.material.extent(self)
