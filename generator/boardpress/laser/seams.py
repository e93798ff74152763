"""Dividing a part into panels that fit the bed, along the edges of its cells."""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from boardpress.laser.figures import Figure, box_of, only
from boardpress.laser.part import Part
from boardpress.laser.settings import Size
from boardpress.scene import Box

MOST_PANELS = 64
# Of a panel's width: other places for the seams, if the even ones do not work.
SHIFTS = (0, -0.15, 0.15, -0.3, 0.3, -0.07, 0.07)
STAGGERED = (0.2, -0.2, 0.3, -0.3, 0.1, -0.1)
LEAST_PANEL = 15.0  # across
LEAST_NECK = 3.0
GRID = 1e-4  # the one that the corners of cells lie on

Span = tuple[float, float]


class Axis(NamedTuple):
    whole: Span
    cells: set[Span]  # seams lie on their ends
    blocks: set[Span]  # cells and words: each goes whole to one panel


def fits(box: Box, room: Size) -> bool:
    """Whether the box fits into the room, either way round."""
    return all(side <= limit + 1e-6 for side, limit in zip(sorted((box.width, box.height)), sorted(room)))


def divided(part: Part, room: Size) -> list[Polygon] | None:
    """The panels' outlines in reading order, still without joints; None if the room is too small."""
    box, cells = part.box, [Box(*cell.bounds) for cell in part.cells]
    blocks = [*cells, *(Box(*area.bounds).cropped(box) for area in part.spared)]
    across = Axis((box.left, box.right), {b[::2] for b in cells}, {b[::2] for b in blocks})
    down = Axis((box.top, box.bottom), {b[1::2] for b in cells}, {b[1::2] for b in blocks})
    grids = [
        (_stops(across, width, shift), _stops(down, height, shift))
        for shift in ((*STAGGERED, *SHIFTS) if part.is_staggered else SHIFTS)
        for width, height in (room, room[::-1])
    ]
    for xs, ys in sorted(dict.fromkeys(grids), key=lambda grid: _count(*grid)):
        if xs and ys and _count(xs, ys) <= MOST_PANELS:
            panels = _panels(part, xs, ys)
            if all(fits(box_of(p), room) and _is_sound(p) for p in panels) and _spares(part, panels):
                return panels
    return None


def _spares(part: Part, panels: Sequence[Polygon]) -> bool:
    seams = shapely.MultiLineString([panel.exterior for panel in panels])
    return not any(seams.intersects(area.intersection(part.outline).buffer(-0.01)) for area in part.spared)


def _count(xs: Sequence[float], ys: Sequence[float]) -> int:
    return (len(xs) - 1) * (len(ys) - 1)


def _is_sound(panel: Polygon) -> bool:
    """Whether the panel is one solid piece, with no thin neck and no narrow inlet."""
    core = only(Polygon, [panel.buffer(-LEAST_NECK / 2)])
    return len(core) == 1 and not panel.buffer(LEAST_NECK / 2).interiors


def _stops(axis: Axis, room: float, shift: float) -> tuple[float, ...]:
    """Along one axis: the part's ends, and the fewest seams between them, about evenly spread."""
    start, end = axis.whole
    edges = sorted({edge for cell in axis.cells for edge in cell})
    for count in range(math.ceil((end - start) / max(room, LEAST_PANEL)), MOST_PANELS + 1):
        even = (start + (end - start) * (n + shift) / count for n in range(1, count))
        stops = (start, *(_nearest_edge(at, edges) for at in even), end)
        if all(
            high - low >= LEAST_PANEL and _reach(low, high, axis.blocks) <= room
            for low, high in pairwise(stops)
        ):
            return stops
    return ()


def _nearest_edge(at: float, edges: Sequence[float]) -> float:
    if not edges or not edges[0] - LEAST_PANEL < at < edges[-1] + LEAST_PANEL:
        return at
    n = bisect(edges, at)
    return min(edges[max(n - 1, 0) : n + 1], key=lambda edge: round(abs(edge - at), 3))


def _middle(span: Span) -> float:
    """The middle of a span, nudged so that cells centred on a seam all go the same way."""
    return (span[0] + span[1]) / 2 + 0.01


def _reach(low: float, high: float, cells: set[Span]) -> float:
    """The width of a strip together with the cells that stick out of it."""
    ends = [low, high, *(edge for cell in cells if low <= _middle(cell) < high for edge in cell)]
    return max(ends) - min(ends)


def _panels(part: Part, xs: Sequence[float], ys: Sequence[float]) -> list[Polygon]:
    """Cut along the straight lines and round each cell or word on them, which then goes to one side."""
    lines = [LineString([(x, ys[0] - 1), (x, ys[-1] + 1)]) for x in xs[1:-1]]
    lines += [LineString([(xs[0] - 1, y), (xs[-1] + 1, y)]) for y in ys[1:-1]]
    seams = shapely.MultiLineString(lines)
    shapely.prepare(seams)
    crossed = [cell for cell in (*part.spared, *part.cells) if seams.intersects(cell)]
    net = shapely.union_all([part.outline.exterior, seams, *(c.exterior for c in crossed)], grid_size=GRID)
    tree, tiles = shapely.STRtree(crossed), defaultdict(list)
    for scrap in shapely.get_parts(shapely.polygonize([net])):
        inside = scrap.point_on_surface()
        if part.outline.contains(inside):
            box = Box(
                *next((crossed[n] for n in sorted(tree.query(inside, predicate="within"))), scrap).bounds
            )
            x, y = _middle((box.left, box.right)), _middle((box.top, box.bottom))
            tiles[bisect(ys[1:-1], y), bisect(xs[1:-1], x)].append(scrap)
    return _without_islands([shapely.union_all(tiles[place]) for place in sorted(tiles)])


def _without_islands(tiles: Sequence[Figure]) -> list[Polygon]:
    """A scrap that cells have cut off from its panel joins the panel that it borders most."""
    parts = [sorted(only(Polygon, [tile]), key=lambda part: -part.area) for tile in tiles]
    panels = [largest for largest, *_ in filter(None, parts)]
    for island in (island for found in parts for island in found[1:]):
        borders = [panel.intersection(island).length for panel in panels]
        n = borders.index(max(borders))
        panels[n : n + 1] = only(Polygon, [panels[n].union(island)])
    return panels
