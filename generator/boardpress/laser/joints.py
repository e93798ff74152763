"""Round knobs that lock panels together like a jigsaw, set where the holes leave room."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon
from shapely.ops import substring

from boardpress.laser.figures import Figure, box_of, disc, only
from boardpress.laser.sizes import LEAST_WEB

RADII = (5.0, 4.0, 3.0, 2.5, 2.0)
LEANS = (0.7, 0.4)  # from the seam to a knob's centre, in radii: the second suits the tip of a zigzag
REACH = RADII[0] * (1 + LEANS[0])
WEBS = (3.0, 2.0, LEAST_WEB + 0.05)  # a thinner one only where a seam would else have no knob
MOST_KERF = 1.0  # more would close the smallest socket
SPACING = 55.0
MOST_KNOBS = 5  # on one seam
MOST_TRIES = 16  # places for one size of knob


class Jigsaw(NamedTuple):
    panels: list[Polygon]
    locked: bool  # all of them hang together


def interlocked(panels: Sequence[Polygon], holes: Sequence[Polygon]) -> Jigsaw:
    """Joins the panels by knobs. These reach at most REACH beyond a panel, to the right and downwards."""
    jointed: list[Figure] = list(panels)
    groups, taken = list(range(len(panels))), list(holes)
    for a, b in combinations(range(len(panels)), 2):
        for knob in _knobs(panels[a], panels[b], taken):
            owner, other = (b, a) if panels[a].contains(knob.centroid) else (a, b)
            jointed[owner], jointed[other] = jointed[owner].union(knob), jointed[other].difference(knob)
            groups = [groups[a] if group == groups[b] else group for group in groups]
            taken.append(knob)
    return Jigsaw(only(Polygon, jointed), len(set(groups)) == 1)


def _knobs(a: Polygon, b: Polygon, taken: Sequence[Polygon]) -> list[Polygon]:
    """The knobs of the seam between two panels, clear of the holes and knobs that are `taken`."""
    if not a.intersects(b):
        return []
    seam = shapely.line_merge(a.exterior.intersection(b.exterior))
    shapely.prepare(seam)
    near = [shape for shape, close in zip(taken, shapely.dwithin(seam, taken, 2 * REACH)) if close]
    edges = a.exterior.union(b.exterior).difference(seam)
    knobs: list[Polygon] = []
    for web in WEBS:
        for stretch in _stretches(seam):
            obstacles = shapely.GeometryCollection([edges, *near, *knobs])
            if knob := _knob(stretch, a, b, obstacles, web) or _knob(stretch, b, a, obstacles, web):
                knobs.append(knob)
        if knobs:
            break
    return knobs


def _stretches(seam: Figure) -> Iterator[Figure]:
    for line in only(LineString, [seam]):
        count = min(max(round(line.length / SPACING), 1 + (line.length > SPACING / 2)), MOST_KNOBS)
        yield from (substring(line, n / count, (n + 1) / count, normalized=True) for n in range(count))


def _knob(stretch: Figure, owner: Polygon, other: Polygon, obstacles: Figure, web: float) -> Polygon | None:
    """The largest knob that leaves the web, as near the middle of the stretch as it can be."""
    box, middle = box_of(owner), stretch.interpolate(0.5, normalized=True)
    shapely.prepare([obstacles, other])
    for radius, lean in product(RADII, LEANS):
        beside = stretch.buffer(lean * radius, quad_segs=3).segmentize(max(0.5, stretch.length / 100))
        allowed = box._replace(right=box.right + REACH, bottom=box.bottom + REACH).grown(1e-6 - radius)
        centres = shapely.get_parts(shapely.extract_unique_points(beside))
        centres = centres[shapely.contains(other, centres) & shapely.contains(shapely.box(*allowed), centres)]
        centres = centres[~shapely.dwithin(obstacles, centres, radius + web)]
        for centre in centres[shapely.distance(middle, centres).argsort(kind="stable")][:MOST_TRIES]:
            if _grips(knob := disc((centre.x, centre.y), radius), owner, radius):
                return knob
    return None


def _grips(knob: Polygon, owner: Polygon, radius: float) -> bool:
    """Whether the knob hangs on one strong neck, narrower than its head, and its socket has solid jaws."""
    neck = knob.intersection(owner)
    if not isinstance(neck, Polygon) or not 0.55 < shapely.minimum_bounding_radius(neck) / radius < 0.8:
        return False
    shoulders = knob.buffer(1.3 * LEAST_WEB, quad_segs=2).intersection(owner)
    return neck.buffer(2.1 * LEAST_WEB, quad_segs=2).contains(shoulders)
