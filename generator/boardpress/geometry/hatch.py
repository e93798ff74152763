"""Diagonal lines across a cell."""

import math
from collections.abc import Sequence
from itertools import pairwise

from boardpress.scene import Point, between


def hatch(outline: Sequence[Point], spacing: float, lean: int = 1) -> list[tuple[Point, Point]]:
    """The lines belong to one grid, so they run on from cell to cell. The outline must be convex."""

    def level(point: Point) -> float:
        return (point[0] + lean * point[1]) / (spacing * math.sqrt(2)) + 0.37  # off the corners

    edges = list(pairwise((*outline, outline[0])))
    levels = [level(point) for point in outline]
    lines = []
    for n in range(math.ceil(min(levels)), math.ceil(max(levels))):
        crossed = [(a, b) for a, b in edges if (level(a) <= n) != (level(b) <= n)]
        ends = [between(a, b, (n - level(a)) / (level(b) - level(a))) for a, b in crossed]
        if len(ends) == 2:
            lines.append((ends[0], ends[1]))
    return lines
