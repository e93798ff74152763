"""A picture of the finished board, put together. It is for looking at, never for the cutter."""

from collections.abc import Iterable, Sequence

from shapely import Polygon

from boardpress.laser.figures import Figure, box_of
from boardpress.laser.part import Part
from boardpress.laser.toolpaths import strokes
from boardpress.scene import WHITE, Box, Group, Path, Scene, Style, polygon

WOOD, BASE, BURNT = "#e9cf9f", "#cfb07a", "#4a2c14"
BORDER = 6.0


def preview(layers: Sequence[Sequence[Part]]) -> Scene:
    """`layers` holds the panels of each layer, from the top down."""
    box = box_of(*(panel.outline for panel in layers[0])).grown(BORDER)
    paths = [
        path
        for wood, panels in reversed(list(zip((WOOD, BASE), layers)))
        for panel in panels
        for path in _painted(panel, wood)
    ]
    table = polygon(Box(0, 0, box.width, box.height).corners, Style(fill=WHITE))
    return Scene(box.width, box.height, (table, Group(tuple(paths), (-box.left, -box.top))))


def _painted(part: Part, wood: str) -> list[Path]:
    def path(figures: Iterable[Figure], style: Style) -> Path:
        return Path(tuple(run for figure in figures for run in strokes(figure)), style)

    body = Polygon(part.outline.exterior, [hole.exterior for hole in part.holes])
    paths = [
        path([body], Style(BURNT, 0.4, wood)),
        path(part.engraving, Style(fill=BURNT)),
        path(part.scores, Style(BURNT, 0.25)),
    ]
    return [found for found in paths if found.strokes]
