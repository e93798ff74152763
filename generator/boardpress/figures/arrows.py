"""Arrows and the signs that go on pieces in a diagram."""

import math
from collections.abc import Sequence

from boardpress import font
from boardpress.geometry.symbols import placed
from boardpress.scene import (
    POINT,
    WHITE,
    Circle,
    Item,
    Path,
    Point,
    Style,
    Text,
    between,
    heading,
    line,
    polar,
    polygon,
    stroke,
)


def arrow(points: Sequence[Point], width: float, colour: str, rim: float = 0.6) -> list[Item]:
    """A white rim keeps it clear of the board's own lines, also in black and white."""
    length = min(max(width * 3.1, 1.5), sum(map(math.dist, points, points[1:])) * 0.8)
    shaft = shortened(points, 0, length * 0.8)
    angle = heading(shaft[-1], points[-1])
    head = [
        points[-1],
        polar(points[-1], length * 1.1, angle + 154),
        polar(points[-1], length * 1.1, angle - 154),
    ]
    rims = [line(shaft, Style(WHITE, width + rim)), polygon(head, Style(WHITE, rim, WHITE))]
    return [
        *(rims if rim else ()),
        line(shaft, Style(colour, width), "arrow"),
        polygon(head, Style(fill=colour)),
    ]


def shortened(points: Sequence[Point], at_start: float, at_end: float) -> list[Point]:
    rest = list(points)
    for cut in (at_start, at_end):
        while len(rest) > 2 and math.dist(rest[0], rest[1]) <= cut:
            cut -= math.dist(rest[0], rest[1])
            del rest[0]
        rest[0] = between(rest[0], rest[1], min(cut / math.dist(rest[0], rest[1]), 0.9))
        rest.reverse()
    return rest


def bowed(a: Point, b: Point, height: float) -> list[Point]:
    """A hop from a to b, bulging to the left of its way."""
    angle = heading(a, b) - 90
    return [polar(between(a, b, n / 16), height * (1 - (n / 8 - 1) ** 2), angle) for n in range(17)]


def cross(centre: Point, radius: float, style: Style, turn: float = 45, role: str = "") -> Path:
    arms = (
        stroke([polar(centre, radius, angle), polar(centre, -radius, angle)]) for angle in (turn, turn + 90)
    )
    return Path(tuple(arms), style, role)


def no_entry(centre: Point, radius: float, colour: str, width: float = 0) -> list[Item]:
    """The road sign that every child knows: a ring with a slash."""
    style = Style(colour, width or radius * 0.3)
    return [
        Circle(centre, radius, style._replace(fill=WHITE), "forbidden"),
        line([polar(centre, radius, 45), polar(centre, -radius, 45)], style),
    ]


def tick(centre: Point, radius: float, colour: str, solid: bool) -> list[Item]:
    """In black and white a solid one would pass for a dark piece."""
    mark = placed(((-0.5, 0.02), (-0.14, 0.4), (0.5, -0.36)), centre, radius)
    ring = Style(WHITE, 0.3, colour) if solid else Style(colour, max(radius * 0.12, 0.3), WHITE)
    return [
        Circle(centre, radius, ring, "right"),
        line(mark, Style(WHITE if solid else colour, radius * 0.26)),
    ]


def centred(text: str, centre: Point, size: float, colour: str, bold: bool = False) -> Text:
    return Text(
        (centre[0], centre[1] + font.CAP_HEIGHT * size * POINT / 2), text, size, colour, bold, "middle"
    )


def numeral(count: str, centre: Point, size: float, pitch: float, colour: str) -> Text:
    """A number of seeds. Only one that would burst its pit is set smaller."""
    return centred(count, centre, min(size, 0.95 * pitch / font.width(count, 1, True)), colour, bold=True)


def label(text: str, centre: Point, radius: float, colour: str, ground: str | None) -> list[Item]:
    """A letter or a number on a site. It has no outline, with which it would pass for a piece."""
    size = round(radius * (1.5 if len(text) == 1 else 1.15) / POINT, 1)
    return [Circle(centre, radius, Style(fill=ground or WHITE)), centred(text, centre, size, colour, True)]


def badge(text: str, centre: Point, radius: float, colour: str, solid: bool = True) -> list[Item]:
    """A letter or a number in a ring."""
    size = round(radius * (1.45 if len(text) == 1 else 1.1) / POINT, 1)
    ring = Circle(centre, radius, Style(colour, max(radius * 0.14, 0.25), colour if solid else WHITE))
    return [ring, centred(text, centre, size, WHITE if solid else colour, True)]
