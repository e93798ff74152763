"""The black of a printed page as one figure to engrave: white paint takes away what lies beneath it."""

from collections.abc import Iterable, Iterator
from itertools import cycle

import shapely
from shapely import LineString, Polygon, affinity
from shapely.ops import substring

from boardpress.laser.figures import TOLERANCE, Figure, disc, moved, only, rounded_box, within
from boardpress.laser.lettering import flattened, letters
from boardpress.scene import POINT, WHITE, Circle, Group, Item, Scene, Style, Text

ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
CURVE_STEPS = 8

Paint = tuple[Figure, str]  # an area and its colour


def inked(page: Scene) -> Figure:
    paints = list(_paints(page.items))
    tree = shapely.STRtree([area for area, _ in paints])
    visible = []
    for n, (area, colour) in enumerate(paints):
        if colour != WHITE:
            over = [paints[m][0] for m in sorted(tree.query(area)) if m > n and paints[m][1] == WHITE]
            visible.append(area.difference(shapely.union_all(over)) if over else area)
    merged = shapely.union_all(visible).simplify(TOLERANCE / 2)
    return shapely.MultiPolygon([part for part in only(Polygon, [merged]) if part.area > 0.01])


def _paints(items: Iterable[Item]) -> Iterator[Paint]:
    """The areas of the items with their colours, in the order of painting."""
    for item in items:
        if isinstance(item, Group):
            yield from _grouped(item)
        elif isinstance(item, Text):
            yield letters(item.text, item.at, item.size * POINT, item.bold, ANCHORS[item.anchor]), item.colour
        elif isinstance(item, Circle):
            yield from _painted(
                [[(p[0], p[1]) for p in disc(item.centre, item.radius).exterior.coords]], item.style
            )
        else:
            runs = [flattened(run, CURVE_STEPS) + [run.start] * run.closed for run in item.strokes]
            yield from _painted(runs, item.style)


def _grouped(group: Group) -> Iterator[Paint]:
    window = None
    if group.clip:
        window = rounded_box(group.clip, group.rounding) if group.rounding else shapely.box(*group.clip)
    for whole, colour in _paints(group.items):
        for area in [whole] if window is None else only(Polygon, within(only(Polygon, [whole]), window)):
            yield moved(affinity.rotate(area, group.turn, (0, 0)) if group.turn else area, group.at), colour


def _painted(runs: list[list[tuple[float, float]]], style: Style) -> Iterator[Paint]:
    if style.fill:
        yield from ((Polygon(run).buffer(0), style.fill) for run in runs if len(run) > 2)
    if style.stroke:
        for line in (LineString(run) for run in runs if len(run) > 1):
            for dash in _dashed(line, style.dash) if style.dash else [line]:
                yield dash.buffer(style.width / 2, quad_segs=3), style.stroke


def _dashed(line: LineString, pattern: tuple[float, ...]) -> Iterator[Figure]:
    start = 0.0
    for n, step in enumerate(cycle(pattern)):
        if start >= line.length:
            return
        if n % 2 == 0:
            yield substring(line, start, start + step)
        start += step
