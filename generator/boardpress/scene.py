"""A page as a display list. Lengths are millimetres, y runs down, type sizes are points."""

import math
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

Point = tuple[float, float]
# Two numbers are a straight line to that point, six a cubic curve.
Segment = tuple[float, ...]

POINT = 25.4 / 72
# Writers add this before they round. Sines and sums differ in their last bit from one Python to another,
# and that bit must not decide between 0.00 and -0.00, or which way a half goes.
NUDGE = 1e-9
BLACK = "#000000"
WHITE = "#ffffff"


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def spanning(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @classmethod
    def square(cls, centre: Point, reach: float) -> "Box":
        return cls(*centre, *centre).grown(reach)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def scaled(self, factor: float) -> "Box":
        return Box(self.left * factor, self.top * factor, self.right * factor, self.bottom * factor)

    def cropped(self, limit: "Box") -> "Box":
        return Box(*map(max, self[:2], limit[:2]), *map(min, self[2:], limit[2:]))

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def encloses(self, other: "Box") -> bool:
        return self.grown(1e-6).cropped(other) == other

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Style(NamedTuple):
    stroke: str | None = None
    width: float = 0.25
    fill: str | None = None
    dash: tuple[float, ...] = ()


class Stroke(NamedTuple):
    """One connected run of a path."""

    start: Point
    segments: tuple[Segment, ...]
    closed: bool = False

    @property
    def points(self) -> list[Point]:
        """The points that the stroke passes through, without the curves' control points."""
        return [self.start, *((s[-2], s[-1]) for s in self.segments)]


# Items are never changed. They are not frozen, because that would double the time that making one takes.
@dataclass(slots=True, unsafe_hash=True)
class Path:
    strokes: tuple[Stroke, ...]
    style: Style
    role: str = ""


@dataclass(slots=True, unsafe_hash=True)
class Circle:
    centre: Point
    radius: float
    style: Style
    role: str = ""


@dataclass(slots=True, unsafe_hash=True)
class Text:
    """One line in one face. `at` is on the baseline."""

    at: Point
    text: str
    size: float
    colour: str = BLACK
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "start"
    role: str = ""


@dataclass(slots=True, eq=False)
class Tag:
    """A part of a document's structure, as a screen reader meets it. Groups with one Tag are one part."""

    kind: str  # as PDF names it, such as "P", "H1", "Figure" or "TD"
    parent: "Tag | None" = None
    alt: str = ""  # what a figure shows
    lang: str = ""


class Later:
    """Items that are drawn when they are first read, since most layouts that are tried are thrown away."""

    _ONE_AT_A_TIME = threading.RLock()

    def __init__(self, items: Iterable["Item"]) -> None:
        self._items = items

    def __iter__(self) -> Iterator["Item"]:
        with self._ONE_AT_A_TIME:
            self._items = tuple(self._items)
        return iter(self._items)


@dataclass(slots=True, unsafe_hash=True)
class Group:
    """Items that are clipped, then turned clockwise about their origin, then moved to `at`.

    There is no scaling: what is laid out as a millimetre prints as one.
    """

    items: tuple["Item", ...] | Later
    at: Point = (0, 0)
    turn: int = 0  # degrees
    clip: Box | None = None
    role: str = ""
    data: tuple[tuple[str, str], ...] = ()  # becomes data-* attributes in SVG
    rounding: float = 0  # of the clip's corners
    stored_as: str = ""  # a document's groups of one such name have the same items, and a PDF holds them once
    tag: Tag | None = None  # what is under no tag is decoration
    room: Box | None = None  # the box that the layout gave its items

    def moved(self, dx: float, dy: float) -> "Group":
        if not (dx or dy):
            return self
        at, look = (self.at[0] + dx, self.at[1] + dy), (self.turn, self.clip, self.role, self.data)
        return Group(self.items, at, *look, self.rounding, self.stored_as, self.tag, self.room)


Item = Path | Circle | Text | Group


@dataclass(frozen=True, slots=True, eq=False)
class Scene:
    """One page. A document that holds the same Scene object twice stores it once."""

    width: float
    height: float
    items: tuple[Item, ...]
    lang: str = ""  # if it is known to be one language


class Bookmark(NamedTuple):
    title: str
    page: int  # from 0
    level: int = 0


@dataclass(frozen=True)
class Document:
    pages: tuple[Scene, ...]
    title: str
    lang: str
    bookmarks: tuple[Bookmark, ...] = ()


def stroke(points: Sequence[Point], closed: bool = False) -> Stroke:
    return Stroke(points[0], tuple(points[1:]), closed)


def line(points: Sequence[Point], style: Style, role: str = "") -> Path:
    return Path((stroke(points),), style, role)


def polygon(points: Sequence[Point], style: Style, role: str = "") -> Path:
    return Path((stroke(points, closed=True),), style, role)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Angles run clockwise on the page from the right."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def heading(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


@lru_cache(maxsize=1024)
def arc(centre: Point, radius: float, start: float, sweep: float) -> Stroke:
    """A circular arc as cubic curves of at most a quarter turn each."""
    count = max(1, math.ceil(abs(sweep) / 90 - 1e-9))
    step = sweep / count
    handle = 4 / 3 * math.tan(math.radians(step) / 4) * radius
    curves = []
    for begin in (start + step * n for n in range(count)):
        a, b = polar(centre, radius, begin), polar(centre, radius, begin + step)
        curves.append((*polar(a, handle, begin + 90), *polar(b, handle, begin + step - 90), *b))
    return Stroke(polar(centre, radius, start), tuple(curves))


def rounded(box: Box, radius: float, style: Style, role: str = "") -> Path:
    return Path((rounded_outline(box, radius),), style, role)


def rounded_outline(box: Box, radius: float) -> Stroke:
    if not radius:
        return stroke(box.corners, closed=True)
    segments: list[Segment] = []
    for n, (x, y) in enumerate(box.grown(-radius).corners):
        (x0, y0), ((x1, y1, x2, y2, x3, y3),), _ = arc((0, 0), radius, 180 + 90 * n, 90)
        segments += [(x + x0, y + y0), (x + x1, y + y1, x + x2, y + y2, x + x3, y + y3)]
    return Stroke((segments[0][0], segments[0][1]), tuple(segments[1:]), closed=True)


def stops_round(box: Box, step: float) -> Iterator[Point]:
    """Points about `step` apart along a box's outline. Each side has an even number of them."""
    for a, b in pairwise((*box.corners, box.corners[0])):
        count = 2 * round(math.dist(a, b) / step / 2)
        yield from (between(a, b, n / count) for n in range(count))


def walk(items: Iterable[Item], origin: Point = (0, 0)) -> Iterator[tuple[Item, Point]]:
    """Every item, with the page position of its origin. Turned groups are not entered."""
    for item in items:
        yield item, origin
        if isinstance(item, Group) and not item.turn:
            yield from walk(item.items, (origin[0] + item.at[0], origin[1] + item.at[1]))
