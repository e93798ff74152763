"""From finished parts to the paths of the beam, in the order in which it must take them."""

from collections.abc import Iterable, Iterator

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.polygon import orient

from boardpress.laser.figures import Figure, grown
from boardpress.laser.nesting import Placed, Stock
from boardpress.laser.settings import Settings
from boardpress.scene import Group, Path, Scene, Stroke, Style, stroke, walk


def toolpaths(stock: Stock, settings: Settings) -> Scene:
    """A group for each operation. Outlines come last, because a part may shift once it is free."""
    styles = {
        "engrave": Style(fill=settings.engrave_colour),
        "score": Style(settings.score_colour, settings.stroke),
        "holes": Style(settings.hole_colour, settings.stroke),
        "outline": Style(settings.cut_colour, settings.stroke),
    }
    paths: dict[str, list[Path]] = {operation: [] for operation in styles}
    for placed in stock.parts:
        for operation, figures in _operations(placed, settings.kerf).items():
            paths[operation] += [Path(strokes(figure), styles[operation]) for figure in figures]
    return Scene(*stock.size, tuple(Group(tuple(found), role=name) for name, found in paths.items() if found))


def strokes(figure: Figure) -> tuple[Stroke, ...]:
    """A polygon's holes wind the other way, so that every fill rule leaves them open."""
    if isinstance(figure, Polygon):
        wound = orient(figure)
        return tuple(_stroke(ring) for ring in (wound.exterior, *wound.interiors))
    return (_stroke(figure),)


def burn_length(scenes: Iterable[Scene], *operations: str) -> float:
    groups = (item for scene in scenes for item in scene.items if item.role in operations)
    runs = (run for item, _ in walk(groups) if isinstance(item, Path) for run in item.strokes)
    return sum(LineString(run.points + [run.start] * run.closed).length for run in runs)


def _stroke(line: Figure) -> Stroke:
    points = list(map(tuple, shapely.get_coordinates(line).tolist()))
    closed = points[0] == points[-1]
    return stroke(points[:-1] if closed else points, closed)


def _offset(shapes: Iterable[Polygon], kerf: float) -> Iterator[Figure]:
    """The middle of the beam runs half a kerf out in the waste."""
    for shape in shapes:
        yield Polygon((grown(shape, kerf / 2) if kerf else shape).exterior).simplify(1e-3)


def _operations(placed: Placed, kerf: float) -> dict[str, list[Figure]]:
    part, (x, y), (to_x, to_y) = placed.part, placed.part.box.centre, placed.box.centre
    matrix = (0, -1, 1, 0, to_x + y, to_y - x) if placed.turned else (1, 0, 0, 1, to_x - x, to_y - y)
    operations: dict[str, Iterable[Figure]] = {
        "engrave": part.engraving,
        "score": part.scores,
        "holes": _offset(part.holes, -kerf),
        "outline": _offset([part.outline], kerf),
    }
    return {
        name: [affinity.affine_transform(figure, matrix) for figure in figures]
        for name, figures in operations.items()
    }
