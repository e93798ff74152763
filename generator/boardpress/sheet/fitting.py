"""Arranging a board and its legend on one page."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from boardpress.scene import Box, Item, Point
from boardpress.sheet.blocks import Block
from boardpress.sheet.design import Design
from boardpress.sheet.large_board import LargeBoard
from boardpress.sheet.legend import Legend

CLEARANCE = 2.5  # between a board and the text around it


class Frame(NamedTuple):
    """One way to share a page: the text, and the area that is left for the board."""

    design: Design
    area: Box
    items: tuple[Item, ...] = ()
    obstacles: tuple[Box, ...] = ()  # text inside the area, in a corner that the board leaves empty

    def place(self, board: LargeBoard) -> Point | None:
        """Where the board's top left corner goes, if it fits."""
        extent = board.extent
        spare_x, spare_y = self.area.width - extent.width, self.area.height - extent.height
        if min(spare_x, spare_y) < -1e-6:
            return None
        boxes = board.outline_boxes() if self.obstacles else []
        for across, down in ((0.5, 0.5), (0.5, 1), (0, 1)):
            left, top = self.area.left + spare_x * across, self.area.top + spare_y * down
            obstacles = [box.moved(extent.left - left, extent.top - top) for box in self.obstacles]
            if not any(box.meets(obstacle) for box in boxes for obstacle in obstacles):
                return left, top
        return None


def largest_pitch(frame: Frame, board_at: Callable[[float], LargeBoard]) -> float:
    """To a twentieth of a millimetre. Labels and lines do not scale with the pitch, so it is searched for."""
    low, high = 0, math.ceil(max(frame.area.width, frame.area.height, 1) * 20)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if frame.place(board_at(middle / 20)) else (low, middle)
    return low / 20


def bare_frame(design: Design, foot: Block, top: Block | None = None) -> Frame:
    width, height = design.room
    area = Box(0, top.height + CLEARANCE if top else 0, width, height - foot.height - CLEARANCE / 2)
    return Frame(design, area, top.items if top else ())


def legend_frames(design: Design, foot: Block, legend: Legend) -> Iterator[Frame]:
    """The legend below the board; and on a landscape page beside it or in its empty corner."""
    width, bottom = design.room[0], design.room[1] - foot.height - CLEARANCE / 2
    top, strip = legend.heading(width), legend.strip(width)
    area = Box(0, top.height + CLEARANCE / 2, width, bottom - strip.height - CLEARANCE)
    yield Frame(design, area, (*top.items, strip.at(0, bottom - strip.height)))
    if design.width < design.height:
        return
    for column_width in map(design.mm, (50, 62, 76, 100)):
        column = legend.column(column_width)
        left = width - column_width
        if column.height <= bottom and left > 0:
            obstacle = Box(left, 0, width, column.height).grown(CLEARANCE)
            yield Frame(design, Box(0, 0, width, bottom), (column.at(left, 0),), (obstacle,))
