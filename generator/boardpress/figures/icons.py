"""Small signs that a child reads without words. Each is drawn about the origin, within `radius`."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache, partial

from boardpress.figures import signs
from boardpress.figures.pieces import ORIGIN, piece
from boardpress.figures.sticks import face
from boardpress.geometry.symbols import STAR, placed
from boardpress.layout.blocks import Block, Drawing
from boardpress.layout.theme import HAIRLINE, Ink
from boardpress.scene import WHITE, Box, Circle, Group, Item, Path, Style, arc, line, polygon, rounded

_ARROW = ((-0.7, -0.9), (0.85, 0), (-0.7, 0.9))


def people(radius: float, ink: Ink, count: int = 2) -> list[Item]:
    """One figure stands for one player, and two figures for several."""
    colour = ink.text
    items: list[Item] = []
    for x in (0,) if count == 1 else (-0.52 * radius, 0.52 * radius):
        body = arc((x, 0.8 * radius), 0.46 * radius, 180, 180)._replace(closed=True)
        items += [Circle((x, -0.35 * radius), 0.33 * radius, Style(fill=colour))]
        items += [Group((Path((body,), Style(colour, 0.08 * radius, colour)),), (0, -0.15 * radius))]
    return items


def cake(radius: float, ink: Ink) -> list[Item]:
    colour = ink.text
    items: list[Item] = [rounded(Box(-0.85, 0, 0.85, 0.75).scaled(radius), 0.15 * radius, Style(fill=colour))]
    for x in (-0.5 * radius, 0, 0.5 * radius):
        items.append(line([(x, 0), (x, -0.35 * radius)], Style(colour, 0.15 * radius)))
        items.append(Circle((x, -0.66 * radius), 0.13 * radius, Style(fill=colour)))
    return items


def clock(radius: float, ink: Ink) -> list[Item]:
    pen = Style(ink.text, 0.17 * radius)
    return [
        Circle(ORIGIN, 0.75 * radius, pen),
        line(placed(((0, -0.42), (0, 0), (0.32, 0.2)), ORIGIN, radius), pen),
    ]


def emblem(radius: float, ink: Ink, *looks: str) -> list[Item]:
    """A game's pieces on a white disc."""
    disc = Circle(ORIGIN, radius, Style(None if ink.tint else ink.text, radius * 0.05, WHITE))
    shown = list(looks[:3]) if len(looks) > 1 else [looks[0]] * 3
    spots = ((-0.24, 0.2), (0.26, -0.22)) if len(shown) == 2 else ((-0.37, 0.22), (0.37, 0.22), (0, -0.4))
    size = radius * (0.46 if len(shown) == 2 else 0.32)
    pieces = [Group(piece(look, size, ink), at) for look, at in zip(shown, placed(spots, ORIGIN, radius))]
    return [disc, *reversed(pieces)]


def outlined_trophy(radius: float, ink: Ink) -> list[Item]:
    """A cup for a child to colour in."""
    parts = (part for part in signs.trophy(radius, ink) if isinstance(part, Circle | Path))
    return [replace(part, style=Style(ink.text, 0.5, part.style.fill and WHITE)) for part in parts]


def star(radius: float, ink: Ink, role: str = "") -> list[Item]:
    """An "earned" one is solid, so that a copier keeps the difference. One "to-earn" is for colouring in."""
    pen = (
        Style(ink.accent, HAIRLINE, ink.accent)
        if role == "earned"
        else Style(ink.text if role else ink.grid, 0.3, WHITE)
    )
    return [polygon(placed(STAR, ORIGIN, radius), pen, role)]


def _with_look(
    sign: Callable[..., Iterable[Item]], radius: float, ink: Ink, look: str = "light"
) -> Iterable[Item]:
    return sign(look, radius, ink)


SIGNS = (
    "again",
    "equal",
    "jump",
    "must",
    "no-trophy",
    "right",
    "step",
    "then",
    "trophy",
    "was-here",
    "first",
    "wrong",
)
ICONS: dict[str, Callable[..., Iterable[Item]]] = {
    "cake": cake,
    "clock": clock,
    "emblem": emblem,
    "frown": lambda radius, ink: face(radius * 0.88, ink._replace(glow=None), "lost"),
    "outlined-trophy": outlined_trophy,
    "pencil": signs.pencil,
    "people": people,
    "piece": lambda radius, ink, look: piece(look, radius * 0.8, ink),
    "smile": lambda radius, ink: face(radius * 0.88, ink._replace(glow=None)),
    "grade": star,
    "starts": lambda radius, ink: [polygon(placed(_ARROW, ORIGIN, radius), Style(fill=ink.text), "starts")],
    "tick-box": lambda radius, ink: [rounded(Box.square(ORIGIN, radius), 1.2, Style(ink.text, 0.5), "tick")],
    # The picture language
    "goal": lambda radius, ink: piece("winning", radius * 0.8, ink),
    "times": partial(signs.times, 3),
    **{name: getattr(signs, name.replace("-", "_")) for name in SIGNS},
    **{name: partial(_with_look, getattr(signs, name)) for name in ("new", "taken", "locked")},
}


@lru_cache(maxsize=256)
def icon(name: str, *details: object) -> Drawing:
    """One of ICONS, which fills a square."""

    @lru_cache(maxsize=16)
    def drawn(radius: float, ink: Ink) -> Block:
        return Block.around(ICONS[name](radius * 0.95, ink, *details), Box.square(ORIGIN, radius))

    return lambda width, height, theme: drawn(min(width, height) / 2, theme.ink)
