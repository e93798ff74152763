"""What is scored, engraved and cut for the pencil games, which on wood are played with sticks."""

from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely import LineString, Polygon

from boardpress.geometry.board import Site, bits
from boardpress.geometry.pencil import STICK, ends, is_box, tray
from boardpress.laser.emblems import emblem
from boardpress.laser.figures import Figure, cell_of, disc, moved, only, rounded_box, scaled
from boardpress.laser.part import Part
from boardpress.rules.features import Features
from boardpress.scene import Box, Point, between

LEAST_WIDTH = 3.5  # of a stick that does not snap


def stick_width(length: float) -> float:
    return max(length / 6, LEAST_WIDTH)


def loose_stick(length: float) -> Part:
    width = stick_width(length)
    head = disc((0, (width - length) / 2), width * 0.3)
    outline = rounded_box(Box(-width / 2, -length / 2, width / 2, length / 2), width * 0.3)
    return Part(outline, engraving=only(Polygon, [head]))


@dataclass(frozen=True)
class StickRows:
    """Rows of sticks. With holes they are rows of marbles."""

    features: Features
    pitch: float
    hole: float

    @cached_property
    def cells(self) -> list[Polygon]:
        return [cell_of(site.room, self.pitch) for site in self.features.board.sites]

    @cached_property
    def holes(self) -> list[Polygon]:
        return [disc(centre, self.hole / 2) for centre in self._centres] if self.hole else []

    @property
    def _centres(self) -> list[Point]:
        return [scaled(site.point, self.pitch) for site in self.features.board.sites]

    def scores(self) -> list[Figure]:
        board = self.features.board
        boxes = (tray(board, row).scaled(self.pitch) for row in range(len(board.rows)))
        return [LineString(rounded_box(box, 0.36 * self.pitch).exterior) for box in boxes]

    def engraving(self) -> list[Figure]:
        """The marks for the sticks.

        They are thinner than a loose stick, so that nobody takes them for one.
        """
        reach = 0.4 * STICK
        mark = shapely.box(-0.025, -reach, 0.025, reach).union(moved(disc((0, 0), 7), (0, -reach), 0.01))
        return [] if self.hole else [moved(mark, centre, self.pitch) for centre in self._centres]


@dataclass(frozen=True)
class DotField:
    """Dots, with a short score wherever a stick may lie."""

    features: Features
    pitch: float

    @cached_property
    def cells(self) -> list[Polygon]:
        return [cell_of(site.room, self.pitch) for site in self.features.board.sites]

    @property
    def holes(self) -> list[Polygon]:
        return []

    def scores(self) -> list[Figure]:
        board, marked = self.features.board, {mark.site for mark in self.features.marks}
        free = (board.sites[n] for n in bits(board.present) if n not in marked)
        return [self._line(site, 0.35) for site in free if not is_box(site)]

    def engraving(self) -> list[Figure]:
        board = self.features.board
        dots = [disc(self._at(board.sites[n].point), 0.16 * self.pitch) for n in bits(board.absent)]
        return [*dots, *(self._mark(board.sites[mark.site], mark.look) for mark in self.features.marks)]

    def _mark(self, site: Site, look: str) -> Figure:
        if is_box(site):
            return emblem(look, self._at(site.point), 0.5 * self.pitch)
        return self._line(site, 0.15).buffer(0.08 * self.pitch)

    def _line(self, site: Site, gap: float) -> LineString:
        a, b = map(self._at, ends(site))
        return LineString([between(a, b, gap), between(a, b, 1 - gap)])

    def _at(self, point: Point) -> Point:
        return scaled(point, self.pitch)
