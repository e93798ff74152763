"""Where to cut a board that is larger than the page."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from boardpress.scene import Box

OVERLAP = 10.0


class Tile(NamedTuple):
    column: int
    row: int
    own: Box  # up to the trim lines
    window: Box  # with the overlap


def tiles_needed(length: float, window: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (window - OVERLAP) - 1e-9))


def seams(length: float, window: float, sites: Sequence[float]) -> list[float]:
    """The cuts along one axis, from 0 to `length`: the fewest, and as far from the sites as they can be.

    A tile reaches half the overlap beyond each cut. Of equally good cuts the last is taken,
    which gathers the spare room on the last tile, where the legend can use it.
    """
    count, step = tiles_needed(length, window), window - OVERLAP
    gaps = [(a + b) / 2 for a, b in pairwise(sites)]
    cuts = [0.0]
    for left in range(count - 1, 0, -1):
        latest = min(cuts[-1] + step + (OVERLAP / 2 if len(cuts) == 1 else 0), length - OVERLAP)
        earliest = min(length - left * step - OVERLAP / 2, latest)
        choices = [earliest, latest, *(gap for gap in gaps if earliest < gap < latest)]
        cuts.append(max(choices, key=lambda cut: (round(_inner_clearance(cut, sites), 2), cut)))
    return [*cuts, length]


def clearance(cut: float, sites: Sequence[float]) -> float:
    """The distance to the nearest site; `sites` is sorted."""
    after = bisect(sites, cut)
    return min(abs(cut - site) for site in sites[max(after - 1, 0) : after + 1])


def _inner_clearance(cut: float, sites: Sequence[float]) -> float:
    """Beyond the outer sites counts no better than between them, or a tile would hold only a sliver."""
    widest = max((b - a for a, b in pairwise(sites)), default=math.inf)
    return min(clearance(cut, sites), widest / 2 - 0.02 * (not sites[0] < cut < sites[-1]))
