"""The signs of the picture language. Each has one meaning on every page, and is drawn about the origin."""

from collections.abc import Callable, Iterable

from boardpress.figures.arrows import arrow, bowed, centred, cross, no_entry, tick
from boardpress.figures.pieces import ORIGIN, piece
from boardpress.figures.sticks import face
from boardpress.geometry.symbols import is_dark, placed
from boardpress.layout.theme import HAIRLINE, Ink
from boardpress.scene import (
    POINT,
    WHITE,
    Box,
    Circle,
    Group,
    Item,
    Path,
    Point,
    Style,
    arc,
    line,
    polar,
    polygon,
    rounded,
    stroke,
)

Sign = Callable[[float, Ink], Iterable[Item]]  # draws itself within a radius

_CUP = (
    (-0.4, -0.55), (0.4, -0.55), (0.38, -0.15), (0.27, 0.08), (0.08, 0.2), (0.08, 0.4), (0.3, 0.46),
    (0.3, 0.6), (-0.3, 0.6), (-0.3, 0.46), (-0.08, 0.4), (-0.08, 0.2), (-0.27, 0.08), (-0.38, -0.15),
)  # fmt: skip
_RAYS = tuple(corner + aside for corner in (45, 135, 225, 315) for aside in (-14, 14))


def trophy(radius: float, ink: Ink) -> tuple[Item, ...]:
    pen = Style(ink.text, max(radius * 0.09, 0.3))
    handles = (arc((side * 0.4 * radius, -0.24 * radius), 0.2 * radius, -90, side * 200) for side in (1, -1))
    return (
        Circle(ORIGIN, radius, Style(ink.text, max(radius * 0.07, 0.3), ink.glow or WHITE), "trophy"),
        Path(tuple(handles), pen),
        polygon(placed(_CUP, ORIGIN, radius), Style(fill=ink.text)),
    )


def no_trophy(radius: float, ink: Ink) -> list[Item]:
    """This does not win."""
    slash = [polar(ORIGIN, radius * 0.9, 45), polar(ORIGIN, -radius * 0.9, 45)]
    _, *cup = trophy(radius * 0.9, ink)
    ring = Circle(ORIGIN, radius * 0.92, Style(ink.warning, radius * 0.16, WHITE), "no-trophy")
    return [
        ring,
        *cup,
        line(slash, Style(WHITE, radius * 0.3)),
        line(slash, Style(ink.warning, radius * 0.16)),
    ]


def right(radius: float, ink: Ink) -> list[Item]:
    return tick(ORIGIN, radius * 0.95, ink.approval, solid=bool(ink.tint))


def wrong(radius: float, ink: Ink) -> list[Item]:
    return no_entry(ORIGIN, radius * 0.85, ink.warning)


def must(radius: float, ink: Ink) -> list[Item]:
    corners = placed(((0, -0.8), (0.88, 0.72), (-0.88, 0.72)), ORIGIN, radius)
    return [
        polygon(corners, Style(ink.text, radius * 0.2, ink.text), "must"),
        line([(0, -0.3 * radius), (0, 0.2 * radius)], Style(ink.glow or WHITE, max(radius * 0.2, HAIRLINE))),
        Circle((0, 0.52 * radius), radius * 0.12, Style(fill=ink.glow or WHITE)),
    ]


def then(radius: float, ink: Ink) -> list[Item]:
    return [
        polygon(placed(((-0.4, -0.7), (0.5, 0), (-0.4, 0.7)), ORIGIN, radius), Style(fill=ink.text), "then")
    ]


def again(radius: float, ink: Ink) -> list[Item]:
    """The same player has another turn."""
    way = [polar(ORIGIN, radius * 0.8, angle) for angle in range(-70, 246, 15)]
    return [*arrow(way, radius * 0.16, ink.text, rim=0), Group(face(radius * 0.5, ink), role="again")]


def lock(radius: float, ink: Ink) -> list[Item]:
    """A piece that cannot move wears it."""
    body, bow = Box(-0.62, -0.1, 0.62, 0.8).scaled(radius), arc((0, -0.25 * radius), 0.38 * radius, 160, 220)
    return [
        Path((bow,), Style(WHITE, radius * 0.5)),
        rounded(body.grown(radius * 0.14), radius * 0.25, Style(fill=WHITE)),
        Path((bow,), Style(ink.text, max(radius * 0.22, HAIRLINE))),
        rounded(body, radius * 0.15, Style(fill=ink.text), "lock"),
        Circle((0, 0.33 * radius), radius * 0.17, Style(fill=WHITE)),
    ]


def equal(radius: float, ink: Ink) -> list[Item]:
    """Nobody wins."""
    bars = (stroke([(-0.55 * radius, y * radius), (0.55 * radius, y * radius)]) for y in (-0.25, 0.25))
    return [Path(tuple(bars), Style(ink.text, radius * 0.22), "equal")]


def question(radius: float, ink: Ink) -> list[Item]:
    return [centred("?", ORIGIN, round(2.2 * radius / POINT, 1), ink.accent, bold=True)]


def first(radius: float, ink: Ink) -> list[Item]:
    """Only the first move of a game is meant."""
    return [centred("1.", ORIGIN, round(1.7 * radius / POINT, 1), ink.text, bold=True)]


def sad(radius: float, ink: Ink) -> tuple[Item, ...]:
    return face(radius * 0.85, ink, "lost")


def step(radius: float, ink: Ink) -> list[Item]:
    return arrow([(-0.9 * radius, 0), (0.9 * radius, 0)], max(radius * 0.2, 0.4), ink.text, rim=0)


def jump(radius: float, ink: Ink) -> list[Item]:
    way = bowed((-0.85 * radius, 0.45 * radius), (0.85 * radius, 0.45 * radius), 0.85 * radius)
    return arrow(way, max(radius * 0.18, 0.4), ink.text, rim=0)


def was_here(radius: float, ink: Ink) -> list[Item]:
    style = Style(ink.text, max(radius * 0.08, HAIRLINE), WHITE, (radius * 0.25, radius * 0.3))
    return [Circle(ORIGIN, radius * 0.9, style, "was")]


def shine(centre: Point, radius: float, ink: Ink) -> Path:
    """Rays around a piece of this radius that is new, or has changed."""
    rays = (
        stroke([polar(centre, radius * 1.18, angle), polar(centre, radius * 1.48, angle)]) for angle in _RAYS
    )
    return Path(tuple(rays), Style(ink.text, max(radius * 0.09, HAIRLINE)), "new")


def taken_cross(centre: Point, radius: float, look: str, ink: Ink) -> Path:
    """The cross on a piece of this radius and look."""
    pen = Style(WHITE if is_dark(look) and not look.endswith("mark") else ink.text, max(radius * 0.25, 0.4))
    return cross(centre, radius * 0.64, pen, role="taken")


def plain(look: str, radius: float, ink: Ink) -> tuple[Item, ...]:
    return piece(look, radius * 0.78, ink)


def new(look: str, radius: float, ink: Ink) -> list[Item]:
    return [*piece(look, radius * 0.66, ink), shine(ORIGIN, radius * 0.66, ink)]


def taken(look: str, radius: float, ink: Ink) -> list[Item]:
    return [*piece(look, radius * 0.78, ink), taken_cross(ORIGIN, radius * 0.78, look, ink)]


def times(count: int, radius: float, ink: Ink) -> list[Item]:
    """It stands below a piece, and says how many."""
    return [centred(f"×{count}", (0, -0.2 * radius), round(1.26 * radius / POINT, 1), ink.text, bold=True)]


def locked(look: str, radius: float, ink: Ink) -> list[Item]:
    corner = 0.45 * radius
    return [
        Group(piece(look, radius * 0.72, ink), (-0.2 * radius, -0.2 * radius)),
        Group(tuple(lock(radius * 0.56, ink)), (corner, corner)),
    ]


def pencil(radius: float, ink: Ink) -> list[Item]:
    """It slants, with its point at the lower left."""
    pen = Style(ink.text, HAIRLINE + 0.1, ink.tint or WHITE)
    outline = placed(
        ((-0.8, 0.8), (-0.62, 0.26), (0.45, -0.81), (0.81, -0.45), (-0.26, 0.62)), ORIGIN, radius
    )
    return [polygon(outline, pen, "pencil"), line([outline[1], outline[-1]], pen)]
