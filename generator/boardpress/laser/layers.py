"""What is glued under a board: spacers that deepen its holes, and a base that closes them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from shapely import Polygon

from boardpress.errors import InputError
from boardpress.geometry.board import bits
from boardpress.laser.figures import Figure, only
from boardpress.laser.part import Part
from boardpress.laser.pits import Pits
from boardpress.laser.sizes import Sizes
from boardpress.messages import Message

PACKING = 0.55  # the share of a heap that is seeds and not air
SEEDS_AT_START = 4  # in a pit of a blank board
FULLEST_PIT = 3  # times what it holds at the start
DEEPEST_PEG = 9.0
MOST_LAYERS = 30
THICKEST = 30  # the largest value of --thickness


def pit_depth(pits: Pits, seed: float, thickness: float) -> float:
    """How deep the pits must be for a store to take all seeds, and a pit three times its own.

    A seed counts as a bean that is half as high as it is wide, or as a cut counter if that is larger.
    """
    board, counts = pits.features.board, [int(mark.symbol) for mark in pits.features.marks]
    counts = counts or [SEEDS_AT_START for _ in bits(board.present & ~board.stores)]
    bean, counter = math.pi / 12 * seed**3, math.pi / 4 * seed**2 * thickness
    heaps = (sum(counts) if board.stores >> n & 1 else FULLEST_PIT * max(counts) for n in bits(board.present))
    return max(seed, *(n * max(bean, counter) / PACKING / pit.area for n, pit in zip(heaps, pits.holes)))


def peg_depth(sizes: Sizes) -> float:
    """A peg stands upright in a hole as deep as it is wide."""
    return min(sizes.hole, DEEPEST_PEG) if sizes.has_pegs else 0


def under(
    top: Part, depth: float, thickness: float, marks: Sequence[Figure], pits: Sequence[Polygon]
) -> list[Part]:
    """The spacers and the base, from the top down. Every second one has its seams elsewhere, for strength."""
    count = max(math.ceil(depth / thickness - 1e-9), 1)
    if count > MOST_LAYERS:
        least = math.ceil(10 * depth / MOST_LAYERS) / 10
        key = "laser.many-layers" if least <= THICKEST else "laser.narrow-pits"
        raise InputError(Message(key, depth=math.ceil(depth), layers=count, least=least), "thickness")
    spacers = [
        Part(top.outline, top.holes, cells=top.cells, spared=pits, is_staggered=odd) for odd in (False, True)
    ]
    base = replace(spacers[count % 2], holes=(), engraving=only(Polygon, marks))
    return [*(spacers[n % 2] for n in range(1, count)), base]
