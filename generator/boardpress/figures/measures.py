"""Figures that show a quantity: the ruler, the gauge's rings, a lesson's time, a game's level, a podium."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from boardpress.figures.arrows import centred, cross
from boardpress.figures.pieces import ORIGIN
from boardpress.figures.signs import trophy
from boardpress.layout.blocks import Block
from boardpress.layout.theme import HAIRLINE, Theme
from boardpress.scene import POINT, WHITE, Box, Circle, Group, Item, Path, Style, line, rounded, stroke

RULER = 100
GAUGE_SIZES = (*range(8, 37), 38, 40, 45, 50)


def ruler(width: float, height: float, theme: Theme) -> Block:
    """It has exactly 100 mm between the middles of its end ticks, which is the proof of a page's scale."""
    y = min(height - 0.15, 2.5)
    tops = ((0.2 + x, 0.15 if x % 50 == 0 else max(y - 1.4, 0.15)) for x in range(0, RULER + 1, 10))
    strokes = (stroke([(0.2, y), (0.2 + RULER, y)]), *(stroke([(x, y), (x, top)]) for x, top in tops))
    return Block((Path(strokes, Style(theme.ink.text, 0.3), "ruler"),), RULER + 0.4, y + 0.15)


def gauge_ring(size: int, is_named: bool, width: float, height: float, theme: Theme) -> Block:
    ink = theme.ink
    ring = Circle(ORIGIN, size / 2, Style(ink.accent, 0.45) if is_named else Style(ink.text, 0.3), "gauge")
    middle = cross(ORIGIN, 0.8, Style(ink.quiet, HAIRLINE), turn=0)
    return Block.around([ring, middle], Box.square(ORIGIN, size / 2 + 0.3))


def time_bar(steps: Sequence[tuple[int, bool]], width: float, height: float, theme: Theme) -> Block:
    """Each step's minutes to scale. The steps in which children play are filled in."""
    times, ink = list(accumulate((minutes for minutes, _ in steps), initial=0)), theme.ink
    edges = (0.2 + time * (width - 0.4) / times[-1] for time in times)
    boxes = (Box(left, 0.2, right, height - 0.2) for left, right in pairwise(edges))
    fills = (ink.accent if is_play else ink.tint or WHITE for _, is_play in steps)
    items = (rounded(box, 0, Style(ink.accent, 0.3, fill)) for box, fill in zip(boxes, fills))
    return Block(tuple(items), width, height)


def podium(places: int, width: float, height: float, theme: Theme) -> Block:
    """Steps for the first places, with a line for a name above each, and the cup on top."""
    step, ink = (width - 1) / 3, theme.ink
    left, items = (width - places * step) / 2, list[Item]()
    for n, place in enumerate((2, 1, 3)[:places]):
        box = Box(left + n * step, height * (0.46 + 0.12 * place), left + (n + 1) * step, height - 0.5)
        y, size = box.top - theme.mm(3), max(round(0.15 * height / POINT), theme.least)
        name = line(
            [(box.left + 0.06 * step, y), (box.right - 0.06 * step, y)], Style(ink.quiet, 0.3), "blank"
        )
        number = centred(str(place), box.centre, size, ink.accent, True)
        items += [rounded(box, 1.5, Style(ink.accent, 0.7, ink.pale)), number, name]
    items.append(Group(trophy(0.17 * height, ink), (left + 1.5 * step, 0.19 * height)))
    return Block(tuple(items), width, height)


def barred(width: float, height: float, theme: Theme) -> Block:
    """A cell of a cross-table in which nothing is written."""
    box = Box(0, 0, width, height)
    if theme.ink.tint:
        return Block((rounded(box, 0, Style(fill=theme.ink.tint)),), width, height)
    slants = tuple(stroke([(x, height), (x + height, 0)]) for x in range(-int(height), int(width), 2))
    return Block((Group((Path(slants, Style(theme.ink.text, HAIRLINE)),), clip=box),), width, height)
