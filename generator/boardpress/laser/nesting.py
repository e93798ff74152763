"""Laying parts out on the stock.

Each part is packed as its bounding rectangle. The largest parts are placed first, and the counters fill the
gaps.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import shapely

from boardpress.laser.part import Part
from boardpress.laser.settings import Settings, Size
from boardpress.laser.tabs import SLOT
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

    def add(self, part: Part, size: Size, rather_turned: bool = False) -> bool:
        for turned in (rather_turned, not rather_turned):
            width, height = size[::-1] if turned else size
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


def laid_out(plates: Sequence[Sequence[Part]], counters: Sequence[Part], settings: Settings) -> list[Stock]:
    """Lays the plates' panels and the counters out on sheets.

    In a single set, each panel of a split plate has a sheet to itself. In a class set, all parts share
    sheets.
    """
    if settings.copies > 1:
        sets = [panel for panels in plates for panel in panels for _ in range(settings.copies)]
        return _nested([*sets, *counters], settings)
    batches = [[panel] for panels in plates if len(panels) > 1 for panel in panels]
    batches.append([*(panels[0] for panels in plates if len(panels) == 1), *counters])
    return [stock for batch in batches if batch for stock in _nested(batch, settings)]


def footprints(parts: Sequence[Part]) -> list[Part]:
    """The room that each kind of part takes, with the slots round its tabs."""
    return [Part(shapely.box(*_footprint(part))) for part in dict.fromkeys(parts)]


def _nested(parts: Sequence[Part], settings: Settings) -> list[Stock]:
    """Packs parts that each fit the bed. Without a bed, the stock is endless to the right."""
    sizes = {part: _size(part, settings.kerf) for part in dict.fromkeys(parts)}
    gap = max(settings.thickness, LEAST_GAP)
    height = max(height for _, height in sizes.values())
    if settings.copies == 1:
        return _filled(parts, sizes, settings.bed or (math.inf, height), gap, False)
    area = sum(math.prod(sizes[part]) for part in parts)
    rows = max(math.floor(math.sqrt(area) / height), 1)  # about a square
    bed = settings.bed or (math.inf, rows * (height + gap) - gap)
    largest_first = sorted(parts, key=lambda part: -round(math.prod(sizes[part])))
    return min((_filled(largest_first, sizes, bed, gap, turned) for turned in (False, True)), key=len)


def _footprint(part: Part) -> Box:
    return part.box.grown(SLOT if part.has_tabs else 0)


def _size(part: Part, kerf: float) -> Size:
    box = _footprint(part).grown(kerf / 2)
    return box.width, box.height


def _filled(
    parts: Sequence[Part], sizes: dict[Part, Size], bed: Size, gap: float, turned: bool
) -> list[Stock]:
    stocks: list[Stock] = []
    full: dict[Size, int] = {}  # how many stocks have no more room for this size
    for part in parts:
        size = sizes[part]
        n = full.get(size, 0)
        while n < len(stocks) and not stocks[n].add(part, size, turned):
            n += 1
        full[size] = n
        if n == len(stocks):
            stocks.append(Stock([Box(0, 0, *bed)], gap))
            if not stocks[n].add(part, size, turned):
                raise ValueError(f"a part of {size} mm was not split to fit {bed}")
    return stocks
