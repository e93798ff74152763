"""Choosing the piece by the bed: the largest that needs no seam, or one a little smaller that saves some."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache

from boardpress.errors import InputError
from boardpress.laser.panels import bed_too_small, fitted
from boardpress.laser.part import Part
from boardpress.laser.settings import Settings, Size
from boardpress.messages import Message
from boardpress.options import LARGEST_PIECE, SMALLEST_PIECE

SLIGHTLY = 0.8  # the share of a piece's size down to which a smaller one is suggested
FIRST_GUESS = 20

Builder = Callable[[float], Sequence[Part]]  # builds and caches the layers for a piece, the board first


def largest_piece(build: Builder, bed: Size, kerf: float) -> int:
    """The largest piece, in whole millimetres, whose parts fit the bed without a seam.

    Building a board is slow, so the search begins with an estimate by proportion.
    """
    pieces = range(SMALLEST_PIECE, LARGEST_PIECE + 1)
    least = next((piece for piece in pieces if _can_build(build, piece)), LARGEST_PIECE)

    def share(piece: int) -> float:
        return max(_share(part, bed, kerf) for part in build(piece))

    piece = max(FIRST_GUESS, least)
    for _ in range(3):
        piece = min(max(math.floor(piece / share(piece)), least), LARGEST_PIECE)
    while piece < LARGEST_PIECE and share(piece) <= 1 and share(piece + 1) <= 1:
        piece += 1
    while piece > least and share(piece) > 1:
        piece -= 1
    if share(piece) > 1:
        raise bed_too_small(bed, _bed_for(build(piece), bed, kerf))
    return piece


def _bed_for(parts: Sequence[Part], bed: Size, kerf: float) -> Size:
    """The user's bed, enlarged until it takes each of the parts whole."""
    short, long = (math.ceil(max(sides) + kerf) for sides in zip(*map(_sides, parts)))
    width, height = (long, short) if bed[0] >= bed[1] else (short, long)
    return max(width, bed[0]), max(height, bed[1])


def seam_hints(build: Builder, piece: float, panels: int, settings: Settings) -> Iterator[Message]:
    """Suggests the largest piece, not much smaller than this one, whose board has fewer panels."""
    bed, kerf = settings.bed, settings.kerf
    pieces = range(math.ceil(piece) - 1, max(math.ceil(SLIGHTLY * piece), SMALLEST_PIECE) - 1, -1)
    if not bed or not pieces or _fewest_panels(build(piece)[0], pieces[-1] / piece, bed) >= panels:
        return

    @cache
    def count(smaller: int) -> int:
        with suppress(InputError):
            return len(fitted(build(smaller)[:1], [], bed, kerf)[0][0].panels)
        return panels

    pieces = pieces[: bisect_left(pieces, True, key=lambda smaller: not _can_build(build, smaller))]
    if pieces and count(pieces[-1]) < panels:
        best = pieces[bisect_left(pieces, True, key=lambda smaller: count(smaller) <= count(pieces[-1]))]
        key = "laser.saves-seams" if count(best) > 1 else "laser.saves-all-seams"
        yield Message(key, piece=best, fewer=count(best), panels=panels)


def _can_build(build: Builder, piece: int) -> bool:
    """Whether the board can be built. A piece can be too small for the holes that were asked for."""
    with suppress(InputError):
        return bool(build(piece))
    return False


def _sides(part: Part) -> list[float]:
    return sorted((part.box.width, part.box.height))


def _share(part: Part, bed: Size, kerf: float) -> float:
    """The share of the bed that the part needs, in the direction in which it needs more."""
    return max((side + kerf - 1e-6) / limit for side, limit in zip(_sides(part), sorted(bed)))


def _fewest_panels(board: Part, scale: float, bed: Size) -> int:
    """The fewest panels that the board could have if it were scaled by this factor."""
    width, height = (scale * side for side in _sides(board))
    return min(math.ceil(width / across) * math.ceil(height / down) for across, down in (bed, bed[::-1]))
