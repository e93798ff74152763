"""The Board that both the rules and the picture are made from.

The unit of length is the pitch: the diameter of the circle that each site has to itself.
A set of sites is an int with one bit per site, in reading order.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from boardpress.scene import Box, Point, polar

Coord = tuple[int, int]
Line = tuple[int, ...]


class Site(NamedTuple):
    name: str
    coord: Coord
    point: Point
    outline: tuple[Point, ...] = ()  # a point has none

    @property
    def room(self) -> Box:
        """The cell, or the room that a piece on the point needs."""
        return Box.around(self.outline) if self.outline else Box.square(self.point, 0.5)


class Loop(NamedTuple):
    """An arc that leads from one site to another."""

    start: int
    end: int
    centre: Point
    radius: float
    angle: float
    sweep: float

    def points(self, count: int = 54) -> list[Point]:
        return [
            polar(self.centre, self.radius, self.angle + self.sweep * n / count) for n in range(count + 1)
        ]


class Track(NamedTuple):
    """A closed circuit: straight lines, each followed by the loop that leads to the next."""

    lines: tuple[Line, ...]
    loops: tuple[Loop, ...]


@dataclass(frozen=True, eq=False)
class Board:
    shape: str
    size: Coord
    sites: tuple[Site, ...]
    lines: tuple[Line, ...] = ()  # all that pieces can move along
    drawn: tuple[Line, ...] = ()  # those that a board of points shows, besides its tracks
    tracks: tuple[Track, ...] = ()
    regions: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def index(self) -> dict[str, int]:
        return {site.name: n for n, site in enumerate(self.sites)}

    @cached_property
    def rows(self) -> tuple[Line, ...]:
        order = range(len(self.sites))
        return tuple(tuple(row) for _, row in groupby(order, key=lambda n: self.sites[n].coord[1]))

    @property
    def everywhere(self) -> int:
        return (1 << len(self.sites)) - 1

    @property
    def has_cells(self) -> bool:
        return bool(self.sites[0].outline)

    @cached_property
    def rays(self) -> tuple[dict[Coord, Line], ...]:
        """For each site and direction, the sites ahead along a line."""
        rays: tuple[dict[Coord, Line], ...] = tuple({} for _ in self.sites)
        for line in (*self.lines, *(line[::-1] for line in self.lines)):
            for n, site in enumerate(line[:-1]):
                rays[site][self.direction(site, line[n + 1])] = line[n + 1 :]
        return rays

    @cached_property
    def neighbours(self) -> tuple[int, ...]:
        return tuple(mask(ray[0] for ray in rays.values()) for rays in self.rays)

    @cached_property
    def bounds(self) -> Box:
        loops = [Box.around(loop.points()) for track in self.tracks for loop in track.loops]
        return Box.spanning([*loops, *(site.room for site in self.sites)])

    def direction(self, start: int, end: int) -> Coord:
        (x0, y0), (x1, y1) = self.sites[start].coord, self.sites[end].coord
        return x1 - x0, y1 - y0

    def names(self, sites: int) -> list[str]:
        return [self.sites[n].name for n in bits(sites)]

    def border(self, sites: int) -> list[tuple[int, Point, Point]]:
        """The cell edges around `sites`, each with its site, running clockwise round that cell."""
        edges = {}
        for n in bits(sites):
            outline = self.sites[n].outline
            for a, b in pairwise((*outline, outline[0])):
                edges[snap(a), snap(b)] = (n, a, b)
        return [edge for (a, b), edge in edges.items() if (b, a) not in edges]


def bits(sites: int) -> Iterator[int]:
    while sites:
        lowest = sites & -sites
        yield lowest.bit_length() - 1
        sites ^= lowest


def mask(sites: Iterable[int]) -> int:
    return sum({1 << site for site in sites})


def region(sites: Sequence[Site], holds: Callable[[int, int], bool]) -> int:
    return mask(n for n, site in enumerate(sites) if holds(*site.coord))


def snap(point: Point) -> Coord:
    """A key under which points that differ only by rounding meet. The odd offset avoids ties at halves."""
    return round(point[0] * 1000 + 0.137), round(point[1] * 1000 + 0.137)


def letter(n: int) -> str:
    """a to z, then aa, ab, ..."""
    return (letter(n // 26 - 1) if n >= 26 else "") + chr(ord("a") + n % 26)


def named_by_row(sites: Iterable[Site]) -> tuple[Site, ...]:
    """Sort into reading order; name by row letter from the top and number from the left."""
    ordered = sorted(sites, key=lambda site: site.coord[::-1])
    rows = groupby(ordered, key=lambda site: site.coord[1])
    return tuple(
        site._replace(name=f"{letter(r)}{n + 1}")
        for r, (_, row) in enumerate(rows)
        for n, site in enumerate(row)
    )


def straight_lines(sites: Sequence[Site], directions: Iterable[Coord], among: int = -1) -> tuple[Line, ...]:
    """The longest runs of sites in each direction, found from integer coordinates alone."""
    at = {site.coord: n for n, site in enumerate(sites) if among >> n & 1}
    lines = []
    for dx, dy in directions:
        for x, y in at:
            if (x - dx, y - dy) in at:
                continue
            line: list[int] = []
            while (ahead := (x + dx * len(line), y + dy * len(line))) in at:
                line.append(at[ahead])
            if len(line) > 1:
                lines.append(tuple(line))
    return tuple(lines)
