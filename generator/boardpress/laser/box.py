"""A finger-jointed tray for the pieces. The board is its lid, kept in place by a plate glued beneath.

The tray is deep enough for the game's pieces and a tenth more, with at least two spares of each kind. They
must fit both when they are tipped in, which leaves half of the heap as air, and when they are laid in rows. A
flat piece counts as half as high as it is wide, a marble as a ball, and a peg as PEG times as long as it is
wide.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

import shapely
from shapely import Polygon

from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.geometry.pitch import stick_length
from boardpress.laser.figures import disc, moved, only, rounded_box
from boardpress.laser.ink import inked
from boardpress.laser.joints import MOST_KERF
from boardpress.laser.lettering import LEAST_SIZE, length, letters
from boardpress.laser.part import CORNER, Part
from boardpress.laser.pencil import stick_width
from boardpress.laser.seams import fits
from boardpress.laser.settings import Settings, Size
from boardpress.laser.sizes import LEAST_WEB, Sizes
from boardpress.messages import Message
from boardpress.scene import Box, Scene

LIP = 2.0  # the lid overhangs by this much, so that its round corners cover the tray's
PLAY = 0.4  # between the lid's plate and each wall
LEAST_INSIDE = 110.0  # the room that a rule card needs
LEAST_PAGE, LARGEST_PAGE = 90.0, (350.0, 280.0)
PAGE_MARGIN = 3.0
THICKNESSES = 2, 10
PACKING = 0.5  # the share of a heap that is pieces and not air
HEADROOM, LEAST_DEPTH = 2.0, 14.0
NOTCH_WIDTH, NOTCH_DEPTH = 24.0, 7.0  # for a fingertip under the lid
PEG = 2.5  # its length, in widths

RulePages = Callable[[float, float], Sequence[Scene]]  # the pictured rules, within a width and a height


@dataclass(frozen=True)
class Tray:
    inside: Size
    depth: float  # from the floor to the brim
    thickness: float
    pieces: int  # that it holds, spares included
    floor: Part
    front: Part
    back: Part
    side: Part
    plates: Sequence[Part]  # the rules that the floor has no room for; they lie loose on it

    @property
    def parts(self) -> list[Part]:
        return [self.floor, self.front, self.back, self.side, self.side]

    @property
    def outside(self) -> tuple[float, float, float]:
        return (
            self.inside[0] + 2 * self.thickness,
            self.inside[1] + 2 * self.thickness,
            self.depth + self.thickness,
        )


def lid(board: Part, piece: float, settings: Settings) -> Part:
    """The board as the box's lid. A small board gets a wider margin, so that the box has room for a card."""
    _check(settings)
    least = math.ceil(max(LEAST_INSIDE, piece + 2) + 2 * (LIP + settings.thickness))
    box = board.box
    across, down = (max(least - side, 0) / 2 for side in (box.width, box.height))
    wider = Box(box.left - across, box.top - down, box.right + across, box.bottom + down)
    return replace(board, outline=rounded_box(wider, CORNER))


def with_liner(layers: Sequence[Part], thickness: float) -> list[Part]:
    """Adds the plate that drops between the walls. It replaces the base if it closes all the holes."""
    top, last = layers[0], layers[-1]
    outline = rounded_box(top.box.grown(-liner_inset(thickness)), CORNER)
    if len(layers) > 1 and all(shapely.contains(outline.buffer(-LEAST_WEB), top.holes)):
        return [*layers[:-1], replace(last, outline=outline)]
    return [*layers, Part(outline, is_staggered=not last.is_staggered)]


def liner_inset(thickness: float) -> float:
    return round(LIP + thickness + PLAY, 2)


def _check(settings: Settings) -> None:
    least, most = THICKNESSES
    if not least <= settings.thickness <= most:
        raise InputError(Message("laser.box-thickness", least=least, most=most), "thickness")
    if settings.kerf > MOST_KERF:
        raise InputError(Message("laser.kerf-fills-fingers", kerf=settings.kerf, most=MOST_KERF), "kerf")


def tray_for(game: Game, board: Part, sizes: Sizes, rules: RulePages, settings: Settings) -> Tray:
    t, box = settings.thickness, board.box.grown(-LIP - settings.thickness)
    inside = round(box.width, 6), round(box.height, 6)
    floor = _floor(inside, t)
    pages = _pages(rules, inside, settings)
    if _is_whole(floor, settings):  # or a seam would run through the words
        first, *pages = pages
        middle = t + (inside[0] - first.width) / 2, t + (inside[1] - first.height) / 2
        floor = replace(floor, engraving=only(Polygon, [moved(inked(first), middle)]))
    plates = [_plate(page) for page in pages]
    heaps = list(_heaps(game, sizes, settings))
    room = max(_heap_height(heaps, inside) + HEADROOM, LEAST_DEPTH)
    depth = math.ceil(room + t * len(plates) + t)
    back, side = _wall(inside[0], depth, t, is_side=False), _wall(inside[1], depth, t, is_side=True)
    front = _named(back, game.title(settings.lang), t) if _is_whole(back, settings) else back
    return Tray(inside, depth, t, sum(heap.number for heap in heaps), floor, front, back, side, plates)


def _is_whole(part: Part, settings: Settings) -> bool:
    return not settings.bed or fits(part.box.grown(settings.kerf / 2), settings.bed)


def _pages(rules: RulePages, inside: Size, settings: Settings) -> Sequence[Scene]:
    """The rule pages, sized for the tray and the bed.

    On a bed that is too small for a card they are left too large, so that the bed is refused later.
    """
    wide = inside[0] >= inside[1]
    limits = [sorted(size, reverse=wide) for size in (LARGEST_PAGE, settings.bed or LARGEST_PAGE)]
    width, height = (
        max(min(side - 2, largest, bed - settings.kerf), LEAST_PAGE) - 2 * PAGE_MARGIN
        for side, largest, bed in zip(inside, *limits)
    )
    return rules(width, height)


def _plate(page: Scene) -> Part:
    outline = rounded_box(Box(0, 0, page.width, page.height).grown(PAGE_MARGIN), CORNER)
    return Part(outline, engraving=only(Polygon, [inked(page)]))


@dataclass(frozen=True)
class Heap:
    """So many pieces, each within a block of this size as it lies."""

    number: int
    length: float
    width: float
    height: float


def _heaps(game: Game, sizes: Sizes, settings: Settings) -> Iterator[Heap]:
    """The pieces to store, with a tenth to spare. A bought piece counts as half as high as it is wide."""
    piece, t = sizes.piece, settings.thickness
    for supply in game.rules.supply():
        number = supply.number + max(2, math.ceil(supply.number / 10))
        cut = t * (2 if supply.back else 1)
        if sizes.hole and not game.board.has_pits:
            yield Heap(number, piece * (PEG if sizes.has_pegs else 1), piece, max(piece, cut))
        elif supply.look == "stick":
            stick = stick_length(game.board, piece)
            yield Heap(number, stick, stick_width(stick), max(stick_width(stick), t))
        else:
            yield Heap(number, piece, piece, max(piece / 2, cut))


def _heap_height(heaps: Sequence[Heap], inside: Size) -> float:
    """The height that the pieces need, whether they are tipped in or laid in rows."""
    volume = sum(heap.number * math.pi / 4 * heap.length * heap.width * heap.height for heap in heaps)
    long, short = max(inside), min(inside)
    layers = sum(heap.number / max((long // heap.length) * (short // heap.width), 1) for heap in heaps)
    return max(volume / PACKING / (long * short), math.ceil(layers) * max(heap.height for heap in heaps))


def _fingers(start: float, end: float, width: float) -> list[tuple[float, float]]:
    """An odd number of equal stretches, at least three, which belong to two parts in turn."""
    count = max(2 * round(((end - start) / width - 1) / 2) + 1, 3)
    return list(pairwise(round(start + (end - start) * n / count, 4) for n in range(count + 1)))


def _along_floor(inside: float, t: float) -> list[tuple[float, float]]:
    """The stretches of the joint between the floor and a wall. Every second one is the floor's finger."""
    return _fingers(t, t + inside, max(4 * t, 14))


def _strips(inside: float, t: float) -> list[tuple[float, float]]:
    """The spans from the middle of one finger to that of the next, where a seam leaves no splinter."""
    return list(pairwise(round((low + high) / 2, 4) for low, high in _along_floor(inside, t)))


def _floor(inside: Size, t: float) -> Part:
    width, height = inside
    tabs = [shapely.box(low, 0, high, height + 2 * t) for low, high in _along_floor(width, t)[1::2]]
    tabs += [shapely.box(0, low, width + 2 * t, high) for low, high in _along_floor(height, t)[1::2]]
    (outline,) = only(
        Polygon, [shapely.union_all([shapely.box(t, t, t + width, t + height), *tabs]).simplify(1e-6)]
    )
    cells = [shapely.box(x[0], y[0], x[1], y[1]) for x, y in product(_strips(width, t), _strips(height, t))]
    return Part(outline, cells=cells)


def _wall(inside: float, depth: float, t: float, is_side: bool) -> Part:
    """A wall as seen from outside, brim at the top. The front and back own each corner's top and bottom."""
    width, height = inside + 2 * t, depth + t
    gaps = [shapely.box(low, depth, high, height) for low, high in _along_floor(inside, t)[1::2]]
    for low, high in _fingers(0, height, max(2 * t, 8))[0 if is_side else 1 :: 2]:
        gaps += [shapely.box(0, low, t, high), shapely.box(width - t, low, width, high)]
    edges = sorted({edge for strip in _strips(inside, t) for edge in strip})
    if is_side:
        radius = NOTCH_DEPTH / 2 + NOTCH_WIDTH**2 / (8 * NOTCH_DEPTH)
        gaps.append(disc((width / 2, NOTCH_DEPTH - radius), radius))
        edges = [edge for edge in edges if abs(edge - width / 2) > NOTCH_WIDTH / 2 + 6]
    (outline,) = only(
        Polygon, [shapely.box(0, 0, width, height).difference(shapely.union_all(gaps)).simplify(1e-6)]
    )
    cells = [shapely.box(low, -1, high, height + 1) for low, high in pairwise(edges)]
    return Part(outline, cells=cells, is_staggered=True)


def _named(wall: Part, title: str, t: float) -> Part:
    """Engraves the title, to find the box on a shelf. A title that would be too small is left out."""
    box = wall.box
    size = min(8, (box.width - 2 * t - 8) / max(length(title, 1, bold=True), 1))
    words = letters(title, (box.width / 2, (box.height - t) / 2 + size / 3), size, bold=True, anchor=0.5)
    return replace(wall, engraving=only(Polygon, [words])) if size >= LEAST_SIZE else wall
