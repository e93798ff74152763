"""The sheets as the preview shows them: what the beam does on each, and how much of it."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

import shapely

from boardpress.laser.figures import Figure, applied, mapped, scaled
from boardpress.laser.illustration import (
    CUT,
    ENGRAVED,
    SCORED,
    WOOD,
    Coat,
    Illustration,
    PartLabel,
    lettered,
    painted,
)
from boardpress.laser.kit import AssemblyKit
from boardpress.laser.nesting import Placed, Stock
from boardpress.laser.part import Part
from boardpress.laser.programs import LAYERS
from boardpress.laser.toolpaths import burnt, centring
from boardpress.laser.views import middle
from boardpress.layout.blocks import Block, stack
from boardpress.layout.theme import Theme
from boardpress.scene import Box, Group, Path, Style, stroke

STYLES = dict(zip(LAYERS, (ENGRAVED, SCORED, CUT, CUT)))
FRAME = 1.2  # from the outermost cuts to the line round a sheet, in millimetres on the paper
STRIP_GAP = 2.0
USUAL_SHAPE = 0.9  # the width of a sheet's picture, in its heights


class SheetRun(NamedTuple):
    """One file, or several alike that follow one another."""

    numbers: range
    stock: Stock
    strips: Sequence[Box]  # the pieces in which it is drawn, one below the other
    work: dict[str, float]  # in one file, by operation: mm² of engraving, and mm of every other


class Sheets:
    """The pictures of the sheets. All have one scale, so a part is stored once for all its copies."""

    def __init__(self, stocks: Sequence[Stock], kit: AssemblyKit) -> None:
        self._kit = kit
        parts = dict.fromkeys(placed.part for stock in stocks for placed in stock.parts)
        self._burnt = {part: dict(zip(LAYERS, burnt(part, kit.settings))) for part in parts}
        self._numbers = {part: number for number, part in enumerate(parts)}
        self._work = {part: _work(figures) for part, figures in self._burnt.items()}
        self._drawn = cache(self._part)
        self.shown = list(self._runs(stocks))
        strips = [strip for sheet in self.shown for strip in sheet.strips]
        self._largest = max(strip.width for strip in strips), max(strip.height for strip in strips)

    @property
    def totals(self) -> dict[str, float]:
        """The whole job's work in each operation that it has, in the order of burning."""
        sums = {name: sum(one.work[name] * len(one.numbers) for one in self.shown) for name in LAYERS}
        return {name: total for name, total in sums.items() if total}

    @property
    def tallness(self) -> float:
        """The height of the first sheet's picture, in its widths."""
        across, down = self._largest
        return len(self.shown[0].strips) * down / across

    def picture(self, sheet: SheetRun, width: float, height: float, theme: Theme) -> Block:
        count, (across, down) = len(sheet.strips), self._largest
        high = (height + STRIP_GAP) / count - STRIP_GAP
        scale = min((width - 2 * FRAME) / across, (high - 2 * FRAME) / down, 1)
        blocks = (self._strip(sheet.stock, strip, scale, theme) for strip in sheet.strips)
        return stack([block.flowing(STRIP_GAP, False) for block in blocks])

    def _strip(self, stock: Stock, strip: Box, scale: float, theme: Theme) -> Block:
        """Draws one strip of a sheet. Its frame is open on a side where the sheet goes on."""
        frame = strip.scaled(scale).grown(FRAME)
        a, b, c, d = frame.corners
        sides = [(a, b), (d, c), *[(a, d)] * (not strip.left), *[(b, c)] * (strip.right == stock.size[0])]
        parts = [placed for placed in stock.parts if strip.holds(placed.box.centre)]
        items = [
            Path(tuple(map(stroke, sides)), Style(theme.ink.grid, 0.15, dash=(1, 1))),
            *(
                self._drawn(part, turned, scale).moved(*scaled(box.centre, scale))
                for part, box, turned in parts
            ),
            *lettered(self._labels(parts), scale, theme),
        ]
        return Block.around(items, frame)

    def _runs(self, stocks: Sequence[Stock]) -> Iterator[SheetRun]:
        first = 1
        for parts, run in groupby(stocks, key=lambda stock: stock.parts):
            alike = list(run)
            work = {name: sum(self._work[placed.part][name] for placed in parts) for name in LAYERS}
            strips = _strips(alike[0]) if len(stocks) == 1 else [Box(0, 0, *alike[0].size)]
            yield SheetRun(range(first, first + len(alike)), alike[0], strips, work)
            first += len(alike)

    def _part(self, part: Part, turned: bool, scale: float) -> Group:
        coats = [Coat([part.body], WOOD), *(Coat(self._burnt[part][name], STYLES[name]) for name in LAYERS)]
        placed = (Coat(mapped(figures, centring(part, turned)), style) for figures, style in coats)
        name = f"part{self._numbers[part]}{'t' * turned}x{scale:.5f}"
        return Group(tuple(painted(placed, scale)), stored_as=name)

    def _labels(self, parts: Sequence[Placed]) -> Iterator[PartLabel]:
        for part, box, turned in parts:
            if part in self._kit.labels:
                (x, y), (left, top) = applied(centring(part, turned), middle(part)), box.centre
                yield PartLabel((left + x, top + y), self._kit.labels[part])


def sample(operation: str) -> Illustration:
    """How the pictures of the sheets show an operation."""
    patch = shapely.box(0, 0, 8, 4)
    mark = patch if operation == LAYERS.engrave else shapely.LineString([(0, 2), (8, 2)])
    return Illustration([Coat([patch], WOOD), Coat([mark], STYLES[operation])])


def _strips(stock: Stock) -> list[Box]:
    """Breaks a long sheet into strips between two parts. Without a bed, a sheet can be metres long."""
    width, height = stock.size
    count = math.floor(math.sqrt(width / height / USUAL_SHAPE) + 0.4)
    boxes = [placed.box for placed in stock.parts]
    gaps = [x for x in sorted({box.left for box in boxes}) if not any(b.left < x < b.right for b in boxes)]
    breaks = {min(gaps, key=lambda x: abs(x - width * n / count)) for n in range(1, count)}
    return [Box(left, 0, right, height) for left, right in pairwise(sorted({0, *breaks, width}))]


def _work(figures: dict[str, Sequence[Figure]]) -> dict[str, float]:
    return {
        name: sum(one.area if name == LAYERS.engrave else one.length for one in figures[name])
        for name in LAYERS
    }
