"""Laying parts out on the stock."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boardpress.laser.part import Part
from boardpress.laser.settings import Settings, Size
from boardpress.scene import Box, Point

LEAST_GAP = 2.0


class Placed(NamedTuple):
    part: Part
    box: Box  # where it lies, kerf included
    turned: bool  # a quarter turn clockwise


@dataclass
class Stock:
    """One sheet of material, filled column by column."""

    free: list[Box]
    gap: float
    parts: list[Placed] = field(default_factory=list)

    @property
    def size(self) -> Point:
        return max(placed.box.right for placed in self.parts), max(placed.box.bottom for placed in self.parts)

    def add(self, part: Part, size: Size) -> bool:
        for turned, (width, height) in ((False, size), (True, size[::-1])):
            for n, room in enumerate(self.free):
                if width <= room.width + 1e-5 and height <= room.height + 1e-5:
                    box = Box(room.left, room.top, room.left + width, room.top + height)
                    below = Box(box.left, box.bottom + self.gap, box.right, room.bottom)
                    beside = room._replace(left=box.right + self.gap)
                    self.free[n : n + 1] = [
                        rest for rest in (below, beside) if min(rest.width, rest.height) > 0
                    ]
                    self.parts.append(Placed(part, box, turned))
                    return True
        return False


def nested(parts: Sequence[Part], settings: Settings) -> list[Stock]:
    """Each part must fit the bed. Without one, the stock is as high as its highest part, and endless."""
    sizes = [(box.width + settings.kerf, box.height + settings.kerf) for box in (part.box for part in parts)]
    stocks: list[Stock] = []
    for part, size in zip(parts, sizes):
        if not any(stock.add(part, size) for stock in stocks):
            bed = settings.bed or (math.inf, max(height for _, height in sizes))
            stocks.append(Stock([Box(0, 0, *bed)], max(settings.thickness, LEAST_GAP)))
            if not stocks[-1].add(part, size):
                raise ValueError(f"a part of {size} mm was not split to fit {bed}")
    return stocks
