"""What is scored, engraved and cut on a Mancala board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import shapely
from shapely import LineString, Polygon, affinity

from boardpress.font import CAP_HEIGHT
from boardpress.geometry.pits import RADIUS, ROW
from boardpress.laser.emblems import emblem
from boardpress.laser.figures import Figure, cell_of, disc, grown, moved, scaled
from boardpress.laser.lettering import letters
from boardpress.rules.features import Features
from boardpress.scene import Point, heading, polar

MOST_DRAWN = 8  # more seeds than that are a number


@dataclass(frozen=True)
class Pits:
    features: Features
    pitch: float
    hole: float

    @cached_property
    def cells(self) -> list[Polygon]:
        return [cell_of(site.room.grown(0.5 - RADIUS), self.pitch) for site in self.features.board.sites]

    @cached_property
    def holes(self) -> list[Polygon]:
        return self._pits(self.hole / 2) if self.hole else []

    @cached_property
    def bowls(self) -> list[Polygon]:
        """The pits and stores, whether they are cut or only scored."""
        return self.holes or self._pits(RADIUS * self.pitch)

    def scores(self) -> list[Figure]:
        return [] if self.hole else [LineString(pit.exterior) for pit in self.bowls]

    def engraving(self) -> list[Figure]:
        return [*self._arrows(), *([] if self.hole else self.seed_counts())]

    def seed_counts(self) -> list[Figure]:
        """The marks that show how many seeds each pit starts with."""
        sites, across = self.features.board.sites, self.hole or 2 * RADIUS * self.pitch
        return [
            moved(_seeds(int(mark.symbol)), scaled(sites[mark.site].point, self.pitch), across)
            for mark in self.features.marks
        ]

    def _pits(self, radius: float) -> list[Polygon]:
        board, pits = self.features.board, []
        for n, site in enumerate(board.sites):
            x, y = scaled(site.point, self.pitch)
            axis = LineString([(x, -ROW * self.pitch), (x, ROW * self.pitch)])
            pits.append(grown(axis, radius) if board.stores >> n & 1 else disc((x, y), radius))
        return pits

    def _arrows(self) -> Iterator[Figure]:
        """The arrows from each pit to the next, and a short one to the store or round the end."""
        board = self.features.board
        for sign, row in zip((1, -1), board.rows):
            for pit in row[:-1]:
                x = sign * board.sites[pit].point[0]
                way = [(x + 0.2, 0.11), (x + (0.5 if pit == row[-2] else 0.8), 0.11)]
                if self.features.skips_stores and pit == row[-2]:
                    turn = (polar((x + 0.27, 0), 0.15, angle) for angle in range(90, -91, -15))
                    way = [(x, 0.15), *turn, (x + 0.02, -0.15)]
                yield moved(_arrow(way), (0, 0), sign * self.pitch)


def _arrow(way: list[Point]) -> Figure:
    tip, back = way[-1], heading(way[-1], way[-2])
    shaft = LineString([*way[:-1], polar(tip, 0.1, back)]).buffer(0.011, cap_style="flat")
    return shaft.union(Polygon([tip, polar(tip, 0.13, back - 20), polar(tip, 0.13, back + 20)]))


@cache
def _seeds(count: int) -> Figure:
    """The mark for so many seeds, in a pit that is 1 across."""
    if count > MOST_DRAWN:
        return letters(str(count), (0, CAP_HEIGHT * 0.16), 0.32, anchor=0.5)
    ring = 0 if count == 1 else 0.08 + 0.016 * count
    seed = emblem("seed", (0, 0), 0.1)
    angles = (45 + 360 * n / count for n in range(count))
    return shapely.union_all(
        [moved(affinity.rotate(seed, at + 70), polar((0, 0), ring, at)) for at in angles]
    )
