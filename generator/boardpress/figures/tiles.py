"""A board or a poster over several sheets, each with trim lines, matching marks and a map."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from boardpress import font
from boardpress.figures.arrows import cross
from boardpress.figures.large_board import LargeBoard
from boardpress.figures.seams import OVERLAP, Tile, clearance, seams, tiles_needed
from boardpress.geometry.board import bits
from boardpress.layout.blocks import Block
from boardpress.layout.theme import HAIRLINE, Theme
from boardpress.scene import (
    WHITE,
    Box,
    Circle,
    Group,
    Item,
    Later,
    Path,
    Point,
    Stroke,
    Style,
    Text,
    between,
    line,
    polygon,
    walk,
)

HOPELESS = 400  # tiles; beyond this, nobody needs to know which of them would be empty
SLIM = OVERLAP / 2 - 0.5  # the height of a foot that fits into the hidden part of the overlap
INSET = OVERLAP / 2 + 3  # keeps a text clear of a seam


class Tiling(NamedTuple):
    """A board that is cut up for pages of one theme."""

    board: LargeBoard
    theme: Theme
    room: Box  # for the board on each page
    is_slim: bool  # with a foot of one line, where a full one would cost a sheet
    tiles: list[Tile]
    clearance: float  # between the seams and the nearest site

    @classmethod
    def of(cls, board: LargeBoard, theme: Theme, room: Box, is_slim: bool) -> "Tiling":
        extent, points = board.extent, [board.art.site(site) for site in bits(board.features.board.present)]
        xs, ys = (sorted({round(p[axis] - extent[axis], 4) for p in points}) for axis in (0, 1))
        across, down = seams(extent.width, room.width, xs), seams(extent.height, room.height, ys)
        whole = Box(0, 0, extent.width, extent.height)
        inked = [box.moved(-extent.left, -extent.top) for box in board.outline_boxes()]
        tiles = [
            Tile(column, number, own, own.grown(OVERLAP / 2).cropped(whole))
            for number, (top, bottom) in enumerate(pairwise(down))
            for column, (left, right) in enumerate(pairwise(across))
            if any(map((own := Box(left, top, right, bottom)).meets, inked))
        ]
        gaps = [clearance(cut, xs) for cut in across[1:-1]] + [clearance(cut, ys) for cut in down[1:-1]]
        return cls(board, theme, room, is_slim, tiles, min(gaps, default=0))

    def free_places(self, tile: Tile) -> Iterator[tuple[str, Box]]:
        """Where the board leaves room "below" or "beside" it, so that no seam would run through a text."""
        (_, _, width, height), window, extent = self.room, tile.window, self.board.extent
        right = window.width - INSET if window.right < extent.width else width
        below = Box(INSET * (tile.column > 0), window.height + 3, right, height)
        if window.bottom >= extent.height and below.width > 110 and below.height > 0:
            yield "below", below
        bottom = window.height - INSET if window.bottom < extent.height else height
        beside = Box(window.width + 5, INSET * (tile.row > 0), min(width, window.width + 105), bottom)
        if window.right >= extent.width and beside.width >= self.theme.lengths["column-narrow"]:
            yield "beside", beside

    def hidden_strip(self, tile: Tile) -> Box:
        """A strip beyond a trim line, where a slim foot will be out of sight."""
        window, own, (width, height) = tile.window, tile.own, self.theme.room
        sides = [
            (window.bottom > own.bottom, Box(0, window.height - SLIM, width, window.height)),
            (window.top < own.top, Box(0, 0, width, SLIM)),
            (window.right > own.right, Box(window.width - SLIM, 0, window.width, height)),
            (window.left < own.left, Box(0, 0, SLIM, height)),
        ]
        return next(box for is_hidden, box in sides if is_hidden)

    def picture(self, drawn: Group, tile: Tile, width: float, height: float, theme: Theme) -> Block:
        """The part of the `drawn` board that is on a tile."""
        part = replace(drawn, items=Later(_part(drawn, tile, self.board.pitch)))
        return cut_out((part,), tile, self.board.art.thin, width, height, theme)


def far_too_many(board: LargeBoard) -> int:
    """The number of tiles, if it is so large that a rough count will do; and else 0."""
    extent, (width, height) = board.extent, board.theme.room
    rooms = ((width, height), (height, width))
    count = min(tiles_needed(extent.width, w) * tiles_needed(extent.height, h) for w, h in rooms)
    return count if count > HOPELESS else 0


def halves(room: Box) -> tuple[Box, list[Tile]]:
    """The size of a poster that is joined from two such rooms, one above the other; and its tiles."""
    whole = Box(0, 0, room.width, 2 * room.height - OVERLAP)
    parts = (whole._replace(bottom=whole.centre[1]), whole._replace(top=whole.centre[1]))
    return whole, [Tile(0, n, own, own.grown(OVERLAP / 2).cropped(whole)) for n, own in enumerate(parts)]


def cut_out(
    items: tuple[Item, ...], tile: Tile, pen: float, width: float, height: float, theme: Theme
) -> Block:
    """What a tile shows of these items, with its trim lines. They may lie on lines as wide as `pen`."""
    origin = (-tile.window.left, -tile.window.top)
    trims = Group(tuple(_trims(tile, theme.ink.text, pen)), origin)
    return Block((Group(items, origin, clip=tile.window, role="tile"), trims), width, height)


def tile_map(here: Tile, tiles: Sequence[Tile], width: float, height: float, theme: Theme) -> Block:
    whole, ink = Box.spanning(tile.own for tile in tiles), theme.ink.text
    scale = min((width - 0.3) / whole.width, (height - 0.3) / whole.height)
    cells = (
        polygon(tile.own.scaled(scale).corners, Style(ink, HAIRLINE, ink if tile == here else None), "map")
        for tile in tiles
    )
    return Block.around(cells, whole.scaled(scale).grown(0.15))


def _trims(tile: Tile, ink: str, width: float) -> Iterator[Item]:
    """The lines to cut along, with their matching marks."""
    own = tile.own
    for side, (a, b) in enumerate(pairwise((*own.corners, own.corners[0]))):
        if tile.window[(side + 1) % 4] != own[(side + 1) % 4]:
            # White first, or a cell's edge would fill in the dashes.
            yield line([a, b], Style(WHITE, width + 0.05))
            yield line([a, b], Style(ink, max(width * 0.7 + 0.1, HAIRLINE), dash=(2.5, 2.5)), "trim")
            for centre in _matching_points(a, b):
                yield Circle(centre, 1.6, Style(ink, HAIRLINE, WHITE), "match")
                yield cross(centre, 2.6, Style(ink, HAIRLINE), turn=45)


def _matching_points(a: Point, b: Point) -> list[Point]:
    """Two points near the ends of a trim line. The neighbouring tile finds the same two."""
    length = abs(b[0] - a[0]) + abs(b[1] - a[1])
    share = min(9 / length, 0.3)
    return [between(a, b, share), between(b, a, share)]


def _part(board: Group, tile: Tile, pitch: float) -> Iterator[Item]:
    """What reaches into a tile. A start mark that two tiles show is named on the one that keeps it."""
    window, own = (box.moved(-board.at[0], -board.at[1]) for box in (tile.window, tile.own))
    near = window.grown(5)
    for item in board.items:
        if isinstance(item, Group) and item.role == "start":
            if window.grown(pitch * 0.3).holds(item.at):
                yield item if own.holds(item.at) else replace(item, data=())
        elif isinstance(item, Text):
            if font.extent(item).meets(window):
                yield item
        elif isinstance(item, Group):  # a label, which may have a piece before its words, or be upside down
            words = [font.extent(text).moved(*at) for text, at in walk(item.items) if isinstance(text, Text)]
            words = [Box.around(box.scaled(-1 if item.turn else 1).corners).moved(*item.at) for box in words]
            if any(box.grown(1.5 * box.height).meets(window) for box in words):
                yield item
        elif isinstance(item, Circle):
            if near.grown(item.radius).holds(item.centre):
                yield item
        elif not isinstance(item, Path) or any(
            _reach(run).grown(item.style.width / 2).meets(near) for run in item.strokes
        ):
            yield item


def _reach(run: Stroke) -> Box:
    points = [run.start, *(point for s in run.segments for point in zip(s[::2], s[1::2]))]
    return Box.around(points).grown(0.01)
