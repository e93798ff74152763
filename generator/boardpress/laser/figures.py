"""Plane figures, and the few things that all parts do with them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from boardpress.scene import Box, Point, polar

Figure = BaseGeometry
Matrix = tuple[float, float, float, float, float, float]  # as shapely's affine_transform takes it
Kind = TypeVar("Kind", Polygon, LineString)

TOLERANCE = 0.01  # how far a chord may stray from its arc


def quarter_steps(radius: float) -> int:
    """The number of chords in a quarter turn."""
    return max(4, math.ceil(math.pi / 4 * math.sqrt(radius / (2 * TOLERANCE))))


def disc(centre: Point, radius: float) -> Polygon:
    steps = 4 * quarter_steps(radius)
    return Polygon([polar(centre, radius, 360 * n / steps) for n in range(steps)])


def grown(figure: Figure, by: float) -> Polygon:
    """A true offset: sharp corners become arcs."""
    return figure.buffer(by, quad_segs=quarter_steps(abs(by)))


def rim(area: Figure, width: float) -> Figure:
    """The band just inside an area's edge."""
    return area.difference(area.buffer(-width, join_style="mitre"))


def rounded_box(box: Box, radius: float) -> Polygon:
    return grown(shapely.box(*box.grown(-radius)), radius)


def box_of(*figures: Figure) -> Box:
    return Box(*map(float, shapely.total_bounds(figures)))


def scaled(point: Point, scale: float) -> Point:
    return point[0] * scale, point[1] * scale


def cell_of(room: Box, pitch: float) -> Polygon:
    """A rectangular cell in millimetres. Its sides are rounded, so that neighbours share them exactly."""
    return shapely.box(*Box(*(round(side, 4) for side in room.scaled(pitch))))


def moved(figure: Figure, to: Point, scale: float = 1) -> Figure:
    """Scales the figure about the origin, and then moves the origin to `to`."""
    return affinity.affine_transform(figure, (scale, 0, 0, scale, *to))


def mapped(figures: Sequence[Figure], matrix: Matrix) -> list[Figure]:
    """Transforms all the figures in one call, since a page of rules has thousands."""
    a, b, c, d, x, y = matrix
    return (
        list(shapely.transform(figures, lambda points: points @ [[a, c], [b, d]] + [x, y])) if figures else []
    )


def applied(matrix: Matrix, point: Point) -> Point:
    (a, b, c, d, left, top), (x, y) = matrix, point
    return a * x + b * y + left, c * x + d * y + top


def only(kind: type[Kind], figures: Iterable[Figure]) -> list[Kind]:
    """The single polygons or lines in some figures. Clipping leaves crumbs, which are dropped."""
    parts = shapely.get_parts(shapely.get_parts(list(figures))) if figures else ()
    return [part for part in parts if isinstance(part, kind) and part.length > 10 * TOLERANCE]


def without(figures: Sequence[Figure], cutters: Sequence[Figure]) -> list[Figure]:
    """The figures less the cutters. Each meets only those that touch it, which keeps large boards quick."""
    if not figures or not cutters:
        return list(figures)
    touching = defaultdict(list)
    for figure, cutter in shapely.STRtree(cutters).query(figures, predicate="intersects").T:
        touching[figure].append(cutters[cutter])
    return [
        figure.difference(shapely.union_all(touching[n])) if n in touching else figure
        for n, figure in enumerate(figures)
    ]


def within(figures: Sequence[Kind], area: Figure) -> list[Figure]:
    shapely.prepare(area)
    near = (figure for figure, meets in zip(figures, shapely.intersects(area, figures)) if meets)
    return [figure if area.contains(figure) else figure.intersection(area) for figure in near]


def dashes(way: LineString, period: float, share: float, width: float) -> list[Figure]:
    """Dashes as real shapes, since importers ignore a dash array. A `share` of 0 gives dots."""
    count = max(1, round(way.length / period))
    starts, ends = (
        shapely.line_interpolate_point(
            way, [(n + 0.5 + shift) / count for n in range(count)], normalized=True
        )
        for shift in (-share / 2, share / 2)
    )
    return list(shapely.buffer(shapely.shortest_line(starts, ends), width / 2, quad_segs=4))
