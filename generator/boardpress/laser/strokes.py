"""Joining the edges of cells into long strokes, each edge once."""

import math
from collections import defaultdict
from collections.abc import Iterable

from shapely import LineString

from boardpress.laser.figures import Figure
from boardpress.scene import Point, heading

Ways = dict[Point, list[Point]]


def joined(edges: Iterable[tuple[Point, Point]]) -> list[Figure]:
    ways: Ways = defaultdict(list)
    for a, b in ((settled(a), settled(b)) for a, b in edges):
        if b not in ways[a]:
            ways[a].append(b)
            ways[b].append(a)
    # Some stroke has to end where an odd number of edges meet, so starting there gives the fewest.
    strokes = [_walk(ways, start) for start in ways if len(ways[start]) % 2]
    for start in ways:
        while ways[start]:
            strokes.append(_walk(ways, start))
    return [LineString(stroke).simplify(1e-3, preserve_topology=False) for stroke in strokes]


def settled(point: Point) -> Point:
    """Points that differ only by rounding become one. The odd offset keeps round numbers off the tie."""
    return math.floor(point[0] * 1e4 + 0.4817) / 1e4, math.floor(point[1] * 1e4 + 0.4817) / 1e4


def _walk(ways: Ways, start: Point) -> list[Point]:
    """Use up edges, as straight ahead as possible, until none is left to take."""
    stroke, course = [start], 0.0
    while ways[here := stroke[-1]]:
        ahead = min(ways[here], key=lambda to: round(abs((heading(here, to) - course + 180) % 360 - 180)))
        ways[here].remove(ahead)
        ways[ahead].remove(here)
        stroke.append(ahead)
        course = heading(here, ahead)
    return stroke
