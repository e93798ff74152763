"""The preview's drawings. They are made in the millimetres of the wood, and scaled into their box."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import shapely

from boardpress.laser.figures import Figure, box_of, scaled
from boardpress.laser.toolpaths import strokes
from boardpress.layout.blocks import Block
from boardpress.layout.lines import label
from boardpress.layout.theme import Theme
from boardpress.scene import (
    WHITE,
    Box,
    Group,
    Item,
    Later,
    Path,
    Point,
    Style,
    heading,
    line,
    polar,
    polygon,
    rounded,
)

# These differ in lightness and in width, so that a black-and-white print loses nothing.
WOOD = Style(fill="#f8ebd0")
EDGE = Style("#2b1a0c", 0.15, "#b08d5e")
ENGRAVED = Style(fill="#86684a")
SCORED = Style("#86684a", 0.12)
CUT = Style("#1a1008", 0.4)
FACE = Style("#2b1a0c", 0.2, WOOD.fill)

LARGEST_SCALE = 1.5
THIN_BELOW = 0.3  # at a smaller scale the lines get thinner too, or small parts would fill in

# These are millimetres on the paper.
FINEST = 0.025  # smaller details are smoothed away, which keeps the file small
LABEL_ROOM = 3.0
MEASURE_ROOM = 7.0
ARROW_HEAD = 2.4


class Coat(NamedTuple):
    """Figures that are painted in one style."""

    figures: Sequence[Figure]
    style: Style


class PartLabel(NamedTuple):
    at: Point
    text: str
    shift: float = 0  # to the right, in its own widths


@dataclass(frozen=True)
class Illustration:
    """A figure for a template. Later coats cover earlier ones."""

    coats: Sequence[Coat]
    labels: Sequence[PartLabel] = ()
    arrows: Sequence[tuple[Point, Point]] = ()
    measures: tuple[str, str] | None = None  # are written along its width and its height

    @cached_property
    def box(self) -> Box:
        drawn = box_of(*(figure for coat in self.coats for figure in coat.figures))
        return Box.around([*drawn.corners, *(end for arrow in self.arrows for end in arrow)])

    def __call__(self, width: float, height: float, theme: Theme) -> Block:
        around, beside = self._margins()
        taken, box = 2 * around + beside, self.box
        scale = min((width - taken) / box.width, (height - taken) / box.height, LARGEST_SCALE)
        left, top, right, bottom = box.scaled(scale).grown(around)
        drawn = Group(Later(self._items(scale, theme)))
        return Block.around([drawn], Box(left, top, right + beside, bottom + beside))

    def _margins(self) -> tuple[float, float]:
        """The room to leave all round, and then at the right and below."""
        labels = max((LABEL_ROOM * (1 + abs(one.shift)) for one in self.labels), default=0)
        return max(labels, ARROW_HEAD / 2 if self.arrows else CUT.width), MEASURE_ROOM * bool(self.measures)

    def _items(self, scale: float, theme: Theme) -> Iterator[Item]:
        yield from painted(self.coats, scale)
        for start, end in self.arrows:
            yield from _arrow(scaled(start, scale), scaled(end, scale), theme.ink.accent)
        yield from lettered(self.labels, scale, theme)
        if self.measures:
            box = self.box.scaled(scale)
            yield Group(_measure(box.width, self.measures[0], theme), (box.left, box.bottom))
            yield Group(_measure(box.height, self.measures[1], theme), (box.right, box.bottom), 270)


def painted(coats: Iterable[Coat], scale: float) -> Iterator[Path]:
    pen = min(scale / THIN_BELOW, 1)
    for figures, style in coats:
        if figures:
            small = shapely.simplify(shapely.transform(figures, lambda points: points * scale), FINEST)
            yield Path(
                tuple(run for figure in small for run in strokes(figure)),
                style._replace(width=style.width * pen),
            )


def lettered(labels: Iterable[PartLabel], scale: float, theme: Theme) -> Iterator[Item]:
    """A label that would cover an earlier one is left out."""
    taken: list[Box] = []
    for at, text, shift in labels:
        words, (x, y) = label(text, *theme.text_style("tiny bold")._replace(colour=WHITE)), scaled(at, scale)
        width = max(words.width + 1.6, words.height)
        box = Box(0, 0, width, words.height).moved(x + (shift - 0.5) * width, y - words.height / 2)
        if not any(map(box.meets, taken)):
            taken.append(box)
            yield rounded(box, 0.8, Style(WHITE, 0.25, theme.ink.accent))
            yield words.at(box.centre[0] - words.width / 2, box.top)


def _arrow(start: Point, end: Point, colour: str) -> Iterator[Item]:
    back, head = heading(end, start), min(ARROW_HEAD, 0.7 * math.dist(start, end))
    yield line([start, polar(end, 0.8 * head, back)], Style(colour, 0.6))
    yield polygon([end, polar(end, head, back - 25), polar(end, head, back + 25)], Style(fill=colour))


def _measure(length: float, text: str, theme: Theme) -> tuple[Item, ...]:
    """A line with a tick at each end and the text under it, below an edge that starts at the origin."""
    pen, words = Style(theme.ink.quiet, 0.2), label(text, *theme.text_style("note"))
    ticks = (line([(x, 1), (x, 3)], pen) for x in (0, length))
    return (line([(0, 2), (length, 2)], pen), *ticks, words.at((length - words.width) / 2, 2.8))
