"""From finished parts to the paths of the beam, in the order in which it must take them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

import shapely
from shapely import Polygon, affinity
from shapely.geometry.polygon import orient

from boardpress.laser.figures import Figure, Matrix, grown, only, without
from boardpress.laser.nesting import Stock
from boardpress.laser.part import Part
from boardpress.laser.programs import LAYERS, program_of
from boardpress.laser.settings import Settings
from boardpress.laser.tabs import slots
from boardpress.scene import Group, Path, Scene, Stroke, Style, stroke, walk

ENGRAVED_LINE = 0.3  # the width of a score that is engraved instead


def toolpaths(stocks: Sequence[Stock], settings: Settings) -> list[Scene]:
    """One scene for each stock. It has a group for each operation, and in that a group for each part.

    Outlines come last, because a part may shift once it is free.
    """
    fill, *lines = settings.colours
    styles = [Style(fill=fill), *(Style(colour, settings.stroke) for colour in lines)]

    @cache
    def paths(part: Part, turned: bool) -> list[tuple[Path, ...]]:
        """Of each operation, about the part's centre."""
        matrix = centring(part, turned)
        return [
            tuple(Path(strokes(affinity.affine_transform(figure, matrix)), style) for figure in figures)
            for figures, style in zip(burnt(part, settings), styles)
        ]

    def operations(stock: Stock) -> Iterator[Group]:
        for n, operation in enumerate(LAYERS):
            groups = (Group(paths(part, turned)[n], box.centre) for part, box, turned in stock.parts)
            if found := tuple(group for group in groups if group.items):
                yield Group(found, role=operation)

    return [Scene(*stock.size, tuple(operations(stock))) for stock in stocks]


def centring(part: Part, turned: bool) -> Matrix:
    """Takes a part's centre to the origin, and turns it as it lies on the stock."""
    x, y = part.box.centre
    return (0, -1, 1, 0, y, -x) if turned else (1, 0, 0, 1, -x, -y)


def strokes(figure: Figure) -> tuple[Stroke, ...]:
    """A polygon's holes wind the other way, so that every fill rule leaves them open."""
    if isinstance(figure, Polygon):
        wound = orient(figure)
        return tuple(_stroke(ring) for ring in (wound.exterior, *wound.interiors))
    return (_stroke(figure),)


def burn_length(scenes: Iterable[Scene], *operations: str) -> float:
    groups = (item for scene in scenes for item in scene.items if item.role in operations)
    runs = (run for item, _ in walk(groups) if isinstance(item, Path) for run in item.strokes)
    return sum(math.dist(*ends) for run in runs for ends in pairwise(run.points + [run.start] * run.closed))


def _stroke(line: Figure) -> Stroke:
    points = list(map(tuple, shapely.get_coordinates(line).tolist()))
    closed = points[0] == points[-1]
    return stroke(points[:-1] if closed else points, closed)


def _offset(shapes: Iterable[Polygon], kerf: float) -> Iterator[Polygon]:
    """The paths of the beam's middle, which runs half a kerf out in the waste."""
    for shape in shapes:
        path = Polygon((grown(shape, kerf / 2) if kerf else shape).exterior)
        yield from only(Polygon, [path.simplify(1e-3)])


def burnt(part: Part, settings: Settings) -> list[Sequence[Figure]]:
    """What the beam fills or follows in each operation."""
    (outline,) = _offset([part.outline], settings.kerf)
    holes = list(_offset(part.holes, -settings.kerf))
    cuts = holes, slots(outline, settings.kerf) if part.has_tabs else [outline]
    if part.scores and program_of(settings.program).cuts_every_line:
        return [_all_engraved(part), (), *cuts]
    return [part.engraving, part.scores, *cuts]


def _all_engraved(part: Part) -> list[Polygon]:
    bands = shapely.buffer(part.scores, ENGRAVED_LINE / 2, quad_segs=2)
    ink = shapely.union_all([*part.engraving, *without(list(bands), part.holes)])
    return only(Polygon, [ink.intersection(part.outline).simplify(1e-3)])
