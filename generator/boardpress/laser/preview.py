"""A picture of the finished set, and of every sheet. It is for looking at, never for the cutter."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from shapely import Polygon, affinity

from boardpress.laser.box import Tray
from boardpress.laser.figures import Figure, box_of
from boardpress.laser.part import Part
from boardpress.laser.toolpaths import strokes
from boardpress.scene import WHITE, Box, Group, Item, Path, Scene, Style, Text, polygon

WOOD, BASE, BURNT, CUT = "#e9cf9f", "#cfb07a", "#4a2c14", "#c81e1e"
BORDER = 6.0
SLANT = (-0.45, -0.75)  # where a millimetre of height goes in the picture
SLICES = 5  # in which a wall's thickness is drawn
ON_SHEET = {"engrave": Style(fill=BURNT), "score": Style(BURNT, 0.25)}


def preview(layers: Sequence[Sequence[Part]], tray: Tray | None, files: Sequence[Scene]) -> Scene:
    """`layers` holds the panels of each layer, from the top down. A lone board is shown once."""
    things = [_board(layers), *([_tray(tray)] if tray else [])]
    sheets = [_sheet(file, n) for n, file in enumerate(files, 1)]
    outlines = sum(
        len([*group.items]) for file in files for group in _groups(file) if group.role == "outline"
    )
    sheets = sheets if outlines > 1 else []
    area = sum((scene.width + BORDER) * (scene.height + BORDER) for scene in (*things, *sheets))
    width = max(sum(thing.width + BORDER for thing in things), 1.2 * math.sqrt(area))
    items: list[Item] = []
    right, y = 0.0, BORDER
    for row in (things, *_rows(sheets, width)):
        x = BORDER
        for scene in row:
            items.append(Group(scene.items, (x, y), role="finished" if row is things else "sheet"))
            x += scene.width + BORDER
        right, y = max(right, x), y + max(scene.height for scene in row) + BORDER
    return Scene(right, y, (polygon(Box(0, 0, right, y).corners, Style(fill=WHITE)), *items))


def _rows(scenes: Sequence[Scene], width: float) -> list[list[Scene]]:
    rows: list[list[Scene]] = []
    for scene in scenes:
        if not rows or sum(other.width + BORDER for other in rows[-1]) + scene.width > width:
            rows.append([])
        rows[-1].append(scene)
    return rows


def _groups(file: Scene) -> Iterator[Group]:
    return (item for item in file.items if isinstance(item, Group))


def _sheet(file: Scene, number: int) -> Scene:
    """The cutter's own paths, on wood and under the file's number."""
    paths = [_restyled(group, ON_SHEET.get(group.role, Style(CUT, 0.4))) for group in _groups(file)]
    wood = polygon(Box(0, 0, file.width, file.height).grown(1).corners, Style(fill=WOOD))
    caption = Text((0, 10), f"{number}.", 26, BURNT, bold=True)
    return Scene(file.width, file.height + 14, (caption, Group((wood, *paths), (0, 14))))


def _restyled(item: Item, style: Style) -> Item:
    if isinstance(item, Group):
        return replace(item, items=tuple(_restyled(inner, style) for inner in item.items))
    return replace(item, style=style) if isinstance(item, Path) else item


def _board(layers: Sequence[Sequence[Part]]) -> Scene:
    paths = [
        path
        for n, panels in reversed(list(enumerate(layers)))
        for panel in panels
        for path in _painted(panel, BASE if n else WOOD)
    ]
    return _framed(paths, box_of(*(panel.outline for panel in layers[0])))


def _tray(tray: Tray) -> Scene:
    """Open, from above and from the front right, with the far walls first."""
    (width, length, height), t, (dx, dy) = tray.outside, tray.thickness, SLANT
    paths = _painted(_mapped(tray.floor, (1, 0, 0, 1, t * dx, t * dy)), WOOD)
    walls = ((tray.back, 0, 0), (tray.side, 1, 0), (tray.side, 1, width - t), (tray.front, 0, length - t))
    for wall, is_side, start in walls:
        for n in range(SLICES + 1):
            at = start + t * n / SLICES
            x, y = height * dx + at * is_side, height * dy + at * (1 - is_side)
            part = _mapped(wall, (1 - is_side, -dx, is_side, -dy, x, y))
            paths += (
                _painted(part, BASE) if n == SLICES else [_path([part.outline], Style(BURNT, 0.4, BURNT))]
            )
    return _framed(paths, Box(height * dx, height * dy, width, length))


def _mapped(part: Part, matrix: tuple[float, ...]) -> Part:
    engraving = [affinity.affine_transform(figure, matrix) for figure in part.engraving]
    return Part(affinity.affine_transform(part.outline, matrix), engraving=engraving)


def _framed(paths: Sequence[Path], box: Box) -> Scene:
    return Scene(box.width, box.height, (Group(tuple(paths), (-box.left, -box.top)),))


def _path(figures: Iterable[Figure], style: Style) -> Path:
    return Path(tuple(run for figure in figures for run in strokes(figure)), style)


def _painted(part: Part, wood: str) -> list[Path]:
    body = Polygon(part.outline.exterior, [hole.exterior for hole in part.holes])
    paths = [
        _path([body], Style(BURNT, 0.4, wood)),
        _path(part.engraving, Style(fill=BURNT)),
        _path(part.scores, Style(BURNT, 0.25)),
    ]
    return [found for found in paths if found.strokes]
