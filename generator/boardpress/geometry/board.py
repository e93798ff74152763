"""The Board that both the rules and the picture are made from.

The unit of length is the pitch: the diameter of the circle that each site has to itself.
A set of sites is an int with one bit per site, in reading order.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, reduce
from itertools import groupby, pairwise
from operator import or_
from typing import NamedTuple

from boardpress.scene import Box, Point, polar

Coord = tuple[int, int]
Line = tuple[int, ...]

HEX_ROW = math.sqrt(3) / 2  # from one row of hexagons to the next

# A direction is the signs of a step across and down, so it has one name on every board.
COMPASS: dict[Coord, str] = {
    (1, 0): "right", (1, -1): "up-right", (0, -1): "up", (-1, -1): "up-left",
    (-1, 0): "left", (-1, 1): "down-left", (0, 1): "down", (1, 1): "down-right",
}  # fmt: skip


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

    @lru_cache(maxsize=64)  # noqa: B019 (a loop is a small value)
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
    """A graph of sites, with the traits that drawing needs. Ask what it has, never what it is called."""

    shape: str  # its name in the registry
    size: Coord
    sites: tuple[Site, ...]
    lines: tuple[Line, ...] = ()  # all that pieces can move along
    drawn: tuple[Line, ...] = ()  # those that a board of points shows, besides its tracks
    tracks: tuple[Track, ...] = ()
    regions: Mapping[str, int] = field(default_factory=dict)
    edges: Mapping[str, int] = field(default_factory=dict)  # the regions on its rim, and the angle each faces
    absent: int = 0  # places that keep their name and their bit, but are no part of the board
    dark: int = 0  # the dark cells of a chequered board, which alone are played on
    tips: int = 0  # shaded where no game marks areas of its own
    stores: int = 0  # only a board of pits has these
    staggered: bool = False  # each row lies half a site beside the last, as hexagons do
    by_rows: bool = False  # a site's name is its row's letter and its number in that row
    has_crossings: bool = False  # its cells are squares, so it can be played on a grid's crossings instead
    is_tallied: bool = False  # rows of sticks, which are written as the number in each row
    is_dotted: bool = False  # its absent places are dots; its sites are the lines and boxes between them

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
    def present(self) -> int:
        return self.everywhere & ~self.absent

    @property
    def has_cells(self) -> bool:
        return bool(self.sites[0].outline)

    @property
    def has_pits(self) -> bool:
        """A pit holds a number of seeds, where another site holds one piece."""
        return bool(self.stores)

    @cached_property
    def is_sparse(self) -> bool:
        """Tells whether the drawn lines run on across places that are no sites."""
        steps = (pair for line in self.drawn for pair in pairwise(line))
        return any(math.dist(self.sites[a].point, self.sites[b].point) > 1.5 for a, b in steps)

    @property
    def row_height(self) -> float:
        return HEX_ROW if self.staggered else 1

    @cached_property
    def at(self) -> dict[Coord, int]:
        return {site.coord: n for n, site in enumerate(self.sites)}

    @cached_property
    def directions(self) -> dict[str, Coord]:
        """Names the directions that the lines run in, each with one step of the coordinates."""
        found = {direction for rays in self.rays for direction in rays}
        across = 2 if self.staggered else 1
        return {name: (x if y else x * across, y) for (x, y), name in COMPASS.items() if (x, y) in found}

    def cell(self, site: int) -> tuple[Point, ...]:
        """Returns a site's outline. A point owns the square or hexagon around it."""
        found = self.sites[site]
        return found.outline or (hexagon_around(found.point) if self.staggered else found.room.corners)

    def between(self, start: int, end: int) -> Line | None:
        """The sites that a straight way passes, or None if no line joins the two."""
        ray = self.rays[start].get(self.direction(start, end), ())
        return ray[: ray.index(end)] if end in ray else None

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
        return Box.spanning([*loops, *(self.sites[n].room for n in bits(self.present))])

    @cached_property
    def row_bounds(self) -> list[Box]:
        return [Box.spanning([self.sites[row[0]].room, self.sites[row[-1]].room]) for row in self.rows]

    def direction(self, start: int, end: int) -> Coord:
        (x0, y0), (x1, y1) = self.sites[start].coord, self.sites[end].coord
        return _sign(x1 - x0), _sign(y1 - y0)

    def names(self, sites: int) -> list[str]:
        return [self.sites[n].name for n in bits(sites)]

    def border(self, sites: int) -> list[tuple[int, Point, Point]]:
        """The cell edges around `sites`, each with its site, running clockwise round that cell."""
        if sites not in self._borders:
            self._borders[sites] = self._border(sites)
        return self._borders[sites]

    @cached_property
    def _borders(self) -> dict[int, list[tuple[int, Point, Point]]]:
        return {}

    def _border(self, sites: int) -> list[tuple[int, Point, Point]]:
        edges = {}
        for n in bits(sites):
            outline = self.cell(n)
            for a, b in pairwise((*outline, outline[0])):
                edges[snap(a), snap(b)] = (n, a, b)
        return [edge for (a, b), edge in edges.items() if (b, a) not in edges]


def _sign(number: int) -> int:
    return 1 if number > 0 else -1 if number < 0 else 0


def hexagon_around(centre: Point) -> tuple[Point, ...]:
    return tuple(polar(centre, 1 / math.sqrt(3), 60 * n - 90) for n in range(6))


def bits(sites: int) -> Iterator[int]:
    while sites:
        lowest = sites & -sites
        yield lowest.bit_length() - 1
        sites ^= lowest


def mask(sites: Iterable[int]) -> int:
    found = 0
    for site in sites:
        found |= 1 << site
    return found


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def region(sites: Sequence[Site], holds: Callable[[int, int], bool]) -> int:
    return mask(n for n, site in enumerate(sites) if holds(*site.coord))


def snap(point: Point) -> Coord:
    """A key under which points that differ only by rounding meet. The odd offset avoids ties at halves."""
    return round(point[0] * 1000 + 0.137), round(point[1] * 1000 + 0.137)


def letter(n: int) -> str:
    """Counts in letters: a to z, and then aa, ab and so on."""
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


def runs(lines: Iterable[Line], among: int) -> tuple[Line, ...]:
    """The stretches of these lines that lie wholly among some sites."""
    parts = (tuple(part) for line in lines for kept, part in groupby(line, lambda n: among >> n & 1) if kept)
    return tuple(part for part in parts if len(part) > 1)


def rows_of(length: int, lines: Iterable[Line]) -> list[Line]:
    """Returns every row of so many sites that lie side by side on one of these lines."""
    return [line[n : n + length] for line in lines for n in range(len(line) - length + 1)]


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
