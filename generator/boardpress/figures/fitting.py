"""Fitting a board into the space that a page leaves for it."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from boardpress.figures.large_board import LargeBoard
from boardpress.layout.blocks import SLACK, Block, Drawing
from boardpress.scene import Box, Point

CLEARANCE = 1.5  # between a board and a text in its space
LEAST_PITCH = 2.5


class Space(NamedTuple):
    area: Box
    texts: Sequence[Box] = ()  # inside the area, in a corner that the board has to leave empty

    def place(self, board: LargeBoard) -> Point | None:
        """Where the board's top left corner goes, if it fits."""
        extent = board.extent
        spare_x, spare_y = self.area.width - extent.width, self.area.height - extent.height
        if min(spare_x, spare_y) < -SLACK:
            return None
        boxes = board.outline_boxes() if self.texts else []
        for across, down in ((0.5, 0.5), (0.5, 1), (0, 1)):
            left, top = self.area.left + spare_x * across, self.area.top + spare_y * down
            obstacles = [
                box.grown(CLEARANCE).moved(extent.left - left, extent.top - top) for box in self.texts
            ]
            if not any(box.meets(obstacle) for box in boxes for obstacle in obstacles):
                return left, top
        return None

    def largest_pitch(self, board_at: Callable[[float], LargeBoard]) -> float:
        """To a twentieth of a millimetre. It is searched for, because labels and lines do not scale."""
        bounds = board_at(1).features.board.bounds
        most = math.ceil(20 * min(self.area.width / bounds.width, self.area.height / bounds.height)) + 1
        # The answer is nearly always close to that of the bare sites.
        near = int(most * 0.92)
        low, high = (near, most) if near > 0 and self.place(board_at(near / 20)) else (0, max(near, 1))
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.place(board_at(middle / 20)) else (low, middle)
        return low / 20

    def drawing(self, board: LargeBoard, is_copy: bool = False) -> Drawing:
        """The board at its place in this space."""
        left, top = self.place(board) or self.area[:2]
        drawn = board.drawn(left - self.area.left, top - self.area.top, is_copy)
        return lambda width, height, theme: Block((drawn,), width, height)
