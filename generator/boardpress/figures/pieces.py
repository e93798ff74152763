"""How each kind of piece is drawn, about the origin."""

from functools import lru_cache

from boardpress.figures import sticks
from boardpress.figures.arrows import badge, cross
from boardpress.geometry.symbols import ANIMALS, CROWN, PLAYERS, SPOT, STAR, Animal, is_dark, placed
from boardpress.layout.blocks import Block
from boardpress.layout.theme import HAIRLINE, Ink
from boardpress.scene import (
    WHITE,
    Box,
    Circle,
    Item,
    Path,
    Point,
    Stroke,
    Style,
    line,
    polar,
    polygon,
    rounded,
)

ORIGIN = (0.0, 0.0)
HANDLE = 0.5523  # of the radius, for a quarter circle as one cubic curve


@lru_cache(maxsize=256)
def piece(look: str, radius: float, ink: Ink) -> tuple[Item, ...]:
    """Shape and solid or hollow carry the meaning; colour only helps."""
    edge = min(max(radius * 0.09, HAIRLINE + 0.03), 1.2)
    if look in PLAYERS:
        return (polygon(sign_outline(look, radius), Style(ink.text, edge, ink.players[int(look) - 1])),)
    if look in sticks.LOOKS:
        return sticks.figure(look, radius, ink)
    if look == "winning":
        return (polygon(placed(STAR, ORIGIN, radius * 1.15), Style(ink.text, edge, ink.glow or WHITE)),)
    if look == "seed":
        return (seed(ORIGIN, radius, -30, Style(ink.text, edge, ink.tint or WHITE)),)
    if look.endswith("-mark"):
        return _mark(look, radius, ink)
    dark = is_dark(look)
    if animal := ANIMALS.get(look.partition("-")[2]):
        return _animal(animal, radius * 1.12, Style(ink.text, edge, ink.text if dark else WHITE))
    disc = Circle(ORIGIN, radius, Style(ink.text, edge, ink.text if dark else WHITE))
    if look.endswith("king"):
        return disc, polygon(placed(CROWN, ORIGIN, radius * 0.7), Style(fill=WHITE if dark else ink.text))
    if look == "neutral":
        body = Circle(ORIGIN, radius, Style(ink.text, edge, _grey(ink)))
        return body, Circle(ORIGIN, radius * 0.38, Style(fill=ink.text))
    return (disc,)


def _animal(animal: Animal, size: float, coat: Style) -> tuple[Item, ...]:
    colour = coat.stroke if coat.fill == WHITE else WHITE
    return (
        polygon(placed(animal.outline, ORIGIN, size), coat),
        *(Circle(at, size * SPOT, Style(fill=colour)) for at in placed(animal.spots, ORIGIN, size)),
        *(line(placed(one, ORIGIN, size), Style(colour, max(size * SPOT, HAIRLINE))) for one in animal.lines),
    )


def _mark(look: str, radius: float, ink: Ink) -> tuple[Item, ...]:
    """What a pencil draws in place of a piece: a circle, a cross, or a dot for a neutral one."""
    pen = Style(ink.text, max(radius * 0.2, HAIRLINE + 0.05))
    if look == "neutral-mark":
        return (Circle(ORIGIN, radius * 0.36, Style(fill=ink.text), "mark"),)
    if is_dark(look):
        return cross(ORIGIN, radius * 0.95, Style(WHITE, pen.width * 2)), cross(
            ORIGIN, radius * 0.95, pen, role="mark"
        )
    return (Circle(ORIGIN, radius * 0.78, pen._replace(fill=WHITE), "mark"),)


def piece_badge(text: str, look: str, centre: Point, radius: float, ink: Ink) -> list[Item]:
    """A number in the colour of its piece. A neutral one's is square, since a copier has no third colour."""
    ring, number = badge(text, centre, radius, ink.text, solid=is_dark(look))
    if look.startswith("neutral"):
        ring = rounded(Box.square(centre, radius * 0.85), radius * 0.2, Style(ink.text, HAIRLINE, _grey(ink)))
    return [ring, number]


def _grey(ink: Ink) -> str:
    return "#bdbdbd" if ink.tint else WHITE


def sign_outline(look: str, radius: float, centre: Point = ORIGIN) -> list[Point]:
    """A numbered player's sign, scaled to look as large as a disc of that radius."""
    return placed(PLAYERS[look], centre, radius * (1.1 if look == "2" else 1.2))


def seed(centre: Point, radius: float, angle: float, style: Style) -> Path:
    """An oval that lies along `angle`."""
    reach = (radius, radius * 0.66) * 2
    ends = [polar(centre, reach[n], angle + 90 * n) for n in range(4)]
    curves = tuple(
        (
            *polar(ends[n], reach[(n + 1) % 4] * HANDLE, angle + 90 * (n + 1)),
            *polar(ends[(n + 1) % 4], reach[n] * HANDLE, angle + 90 * n),
            *ends[(n + 1) % 4],
        )
        for n in range(4)
    )
    return Path((Stroke(ends[0], curves, closed=True),), style, "seed")


def piece_block(look: str, size: float, ink: Ink) -> Block:
    """`size` is its diameter."""
    return Block.around(piece(look, size * 0.42, ink), Box.square(ORIGIN, size * 0.55))
