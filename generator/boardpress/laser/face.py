"""What is scored and engraved on a board of cells or points: the marks of the printed board."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from boardpress.geometry.board import Track, bits
from boardpress.geometry.edges import band
from boardpress.geometry.hatch import hatch
from boardpress.laser.emblems import ORIGIN, emblem, is_hollow, outlined, silhouette
from boardpress.laser.figures import Figure, dashes, disc, moved, quarter_steps, rim, scaled, without
from boardpress.laser.strokes import joined, settled
from boardpress.rules.features import Features
from boardpress.scene import Point, between

# Radii in pitches, as on paper.
RING, SIGN, SHARED_SIGN, BAN, BLOCK = 0.27, 0.42, 0.29, 0.16, 0.3
BADGE, SMALL_BADGE = 0.125, 0.085  # beside a hole: what the site is, and who starts there
LEAST_BADGE = 0.8  # mm
FENCE = 0.04
INSET = 0.94  # shading keeps off the scored lines


class SiteMarks(NamedTuple):
    """All that is marked on one site, from the bottom up."""

    is_solid: bool  # its cell is engraved all over
    is_point: bool
    is_blocked: bool
    goals: tuple[str, ...]
    signs: tuple[str, ...]
    start: str


class Stamp(NamedTuple):
    ink: Figure
    clearing: Figure  # bare wood behind it, so that it shows on dark cells and lines

    def at(self, centre: Point) -> "Stamp":
        return Stamp(moved(self.ink, centre), moved(self.clearing, centre))


@dataclass(frozen=True)
class Face:
    """The face of a board of cells or points."""

    features: Features
    pitch: float
    hole: float
    hatched: bool

    @cached_property
    def cells(self) -> list[Polygon]:
        return list(map(self._cell, bits(self.features.board.present)))

    @cached_property
    def holes(self) -> list[Polygon]:
        sites = self.features.board.present & ~self.features.holes if self.hole else 0
        return self._discs(bits(sites), self.hole / 2)

    def scores(self) -> list[Figure]:
        hatching = self._hatching() if self.hatched else ()
        rings = [LineString(ring.exterior) for ring in self._rings]
        return [*without([*self._grid(), *hatching], [*self._clearings, *self.holes]), *rings]

    def engraving(self) -> list[Figure]:
        features = self.features
        ground = [
            *(() if self.hatched else map(Polygon, self._shaded())),
            *(figure for n, track in enumerate(features.board.tracks) for figure in self._circuit(track, n)),
            *self._guides(),
        ]
        signs = [*self._bands(), *self._fences(), *(stamp.ink for stamp in self._stamps)]
        return without([*without(ground, self._clearings), *signs], self.holes)

    def _in_mm(self, points: Iterable[Point]) -> list[Point]:
        return [scaled(point, self.pitch) for point in points]

    def _site(self, site: int) -> Point:
        return scaled(self.features.board.sites[site].point, self.pitch)

    def _discs(self, sites: Iterable[int], radius: float) -> list[Polygon]:
        model = shapely.get_coordinates(disc((0, 0), radius))
        return [Polygon(model + self._site(site)) for site in sites]

    def _cell(self, site: int) -> Polygon:
        return Polygon(map(settled, self._in_mm(self.features.board.cell(site))))

    def _grid(self) -> list[Figure]:
        board = self.features.board
        lines = [(self._site(line[0]), self._site(line[-1])) for line in board.drawn]
        present = (board.sites[site] for site in bits(board.present))
        rings = (self._in_mm(site.outline + site.outline[:1]) for site in present)
        return joined([*lines, *(edge for ring in rings for edge in pairwise(ring))])

    @property
    def _dark(self) -> int:
        board = self.features.board
        return (board.dark & board.present | self.features.holes) if board.has_cells else 0

    def _shaded(self) -> Iterator[list[Point]]:
        for site in (self.features.board.sites[n] for n in bits(self._dark)):
            yield self._in_mm(between(site.point, corner, INSET) for corner in site.outline)

    def _hatching(self) -> list[LineString]:
        spacing = max(self.pitch / 10, 1.2)
        return [LineString(ends) for outline in self._shaded() for ends in hatch(outline, spacing)]

    def _circuit(self, track: Track, number: int) -> list[Figure]:
        """One of Surakarta's circuits. They are double, solid, dashed and dotted in turn, as on paper."""
        loops = (loop.points(3 * quarter_steps(loop.radius * self.pitch)) for loop in track.loops)
        points = self._in_mm(point for loop in loops for point in loop)
        way, width = LineString([*points, points[0]]), max(0.06 * self.pitch, 0.7)
        match number % 4:
            case 0:
                return [way.buffer(0.8 * width).difference(way.buffer(0.4 * width))]
            case 1:
                return [way.buffer(width / 2)]
            case 2:
                return dashes(way, 5 * width, 0.45, width)
        return dashes(way, 2.5 * width, 0, width)

    def _guides(self) -> Iterator[Figure]:
        for ends in self.features.guides:
            yield from dashes(LineString(self._in_mm(ends)), self.pitch / 7, 0, max(0.04 * self.pitch, 0.5))

    def _fences(self) -> Iterator[Figure]:
        """A bold line round each goal. Points need none where each has the shape of its goal's sign."""
        for look, area in self.features.goals.items():
            if area and (self.features.board.has_cells or self.hole or not look):
                cells = shapely.union_all([self._cell(site) for site in bits(area)])
                yield cells.boundary.buffer(FENCE * self.pitch / 2, join_style="mitre")

    def _bands(self) -> Iterator[Figure]:
        for edge, look in self.features.edges.items():
            ribbon = Polygon(self._in_mm(band(self.features.board, edge)))
            yield ribbon if look == "dark" else rim(ribbon, 0.02 * self.pitch)

    @property
    def _line(self) -> float:
        return max(0.022 * self.pitch, 0.3)

    @cached_property
    def _sites(self) -> dict[int, SiteMarks]:
        features, board = self.features, self.features.board
        starts = {mark.site: mark.look for mark in features.marks}
        return {
            n: SiteMarks(
                bool(self._dark >> n & 1) and not self.hatched,
                bool(features.playable >> n & 1) and not board.has_cells,
                bool(features.holes >> n & 1),
                tuple(look for look, goal in features.goals.items() if look and goal >> n & 1),
                tuple(sign.look for sign in features.signs if sign.site == n),
                starts.get(n, ""),
            )
            for n in bits(board.present)
        }

    @cached_property
    def _stamps(self) -> list[Stamp]:
        models = {site: _piled(self._flat(site)) for site in dict.fromkeys(self._sites.values())}
        stamps = []
        for n, site in self._sites.items():
            found = self._around_hole(n, site) if self.hole and not site.is_blocked else [models[site]]
            stamps += [stamp.at(self._site(n)) for stamp in found if not stamp.ink.is_empty]
        return stamps

    @cached_property
    def _clearings(self) -> list[Figure]:
        return [*self._rings, *(stamp.clearing for stamp in self._stamps)]

    @cached_property
    def _rings(self) -> list[Polygon]:
        """A point is a bare ring that its lines stop at, unless it is a hole or has a larger sign."""
        plain = (n for n, site in self._sites.items() if not site.goals and set(site.signs) <= {"banned"})
        return self._discs((n for n in plain if self._sites[n].is_point and not self.hole), RING * self.pitch)

    def _stamp(self, ink: Figure, site: SiteMarks, hollow: bool = True) -> Stamp:
        """On a dark cell a hollow sign is simply bare wood: a second ring would make a target of it."""
        body = silhouette(ink)
        if site.is_solid and hollow:
            return Stamp(ink, body.buffer(-0.02))
        return Stamp(ink, body if hollow else body.buffer(self._line, quad_segs=4))

    def _flat(self, site: SiteMarks) -> Iterator[Stamp]:
        """A goal's site has the outline of the sign that belongs there, with the small start mark in it."""
        pitch, line = self.pitch, self._line
        if site.is_blocked:
            cross = emblem("banned", ORIGIN, BLOCK * pitch)
            yield self._stamp(rim(cross, line / 2) if site.is_solid else cross, site)
        for n, look in enumerate(site.goals):
            yield self._stamp(outlined(look, (SHARED_SIGN if n else SIGN) * pitch, 1.3 * line), site)
        for look in site.signs:
            sign = outlined(look, (BAN if look == "banned" else SIGN) * pitch, 1.3 * line)
            yield self._stamp(sign, site, hollow=look != "banned")
        if site.start:
            # Well under half a piece across, so that nobody takes it for one.
            radius = min(0.17 * pitch, 0.06 * pitch + 2.2)
            radius *= 0.8 if site.goals else 1 if site.start in ("light", "dark") else 1.2
            radius *= 0.85 if site.is_point else 1
            yield self._stamp(emblem(site.start, ORIGIN, radius), site, is_hollow(site.start))

    def _around_hole(self, n: int, site: SiteMarks) -> Iterator[Stamp]:
        """The marks of a site with a hole: a collar for a light or dark piece, and other signs beside it."""
        width = 0.0
        if site.start.startswith(("light", "dark")):
            width = min(0.12 * self.pitch, 0.4 * (self.pitch - self.hole))
            collar, hollow = disc(ORIGIN, self.hole / 2 + width), is_hollow(site.start)
            yield self._stamp(rim(collar, width / 4) if hollow else collar, site, hollow)
        places = self._beside(n, self.hole / 2 + width + 0.3)
        for look in (*site.goals, *site.signs):
            centre, radius = next(places)
            sign = outlined(look, radius, radius / 5)
            yield self._stamp(sign, site, hollow=False).at(centre)
        if site.start not in ("", "light", "dark"):
            centre, radius = next(places)
            mark = emblem(site.start, centre, radius * (SMALL_BADGE / BADGE if site.goals else 1))
            yield self._stamp(silhouette(mark) if site.goals else mark, site, hollow=False)

    def _beside(self, site: int, near: float) -> Iterator[tuple[Point, float]]:
        """Centres and radii towards the corners of the cell, between `near` and a goal's fence."""
        board = self.features.board
        (x, y), corners = board.sites[site].point, board.cell(site)
        around = self._in_mm((cx - x, cy - y) for cx, cy in corners)
        room = shapely.LinearRing(around).distance(shapely.Point(ORIGIN))
        for corner in cycle(around[::2] + around[1::2]):
            far = math.hypot(*corner)
            slope = room / far
            fitting = ((far - near) * slope - FENCE * self.pitch / 2 - 0.3) / (1 + slope)
            radius = min(BADGE * self.pitch, max(fitting, LEAST_BADGE))
            yield between(ORIGIN, corner, min((near + radius) / far, 1)), radius


def _piled(stamps: Iterable[Stamp]) -> Stamp:
    """Combines stamps into one, in which each hides those beneath it."""
    ink: Figure = Polygon()
    clearing: Figure = Polygon()
    for stamp in stamps:
        ink, clearing = ink.difference(stamp.clearing).union(stamp.ink), clearing.union(stamp.clearing)
    return Stamp(ink, clearing)
