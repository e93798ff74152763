"""The piece, the pitch and the holes, and whether enough material is left between the cuts."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import shapely

from boardpress.errors import InputError
from boardpress.geometry.board import Board
from boardpress.geometry.pitch import pitch_for
from boardpress.geometry.pits import RADIUS
from boardpress.laser.figures import TOLERANCE
from boardpress.laser.part import MARGIN, Part
from boardpress.laser.settings import Settings
from boardpress.messages import Message
from boardpress.options import LARGEST_PIECE, PIECES, SMALLEST_PIECE

DISC, SEED = 20.0, 12.0  # the pieces assumed without --piece; with holes it is a marble
SEAT = 0.6  # the width of a marble's hole, as a share of its diameter
PITS_HIGH = 4  # pitches that a board of pits needs at most, with its words
LEAST_WEB = 1.0
LEAST_PATH = 0.2  # the smallest circle that the beam is sent round


class Sizes(NamedTuple):
    piece: float
    pitch: float
    hole: float  # 0 for a flat board
    falls_through: bool = False
    has_pegs: bool = False


def sizes_for(board: Board, settings: Settings) -> Sizes:
    pits = board.has_pits
    piece = settings.piece or (SEED if pits else PIECES["marble"] if settings.holes else DISC)
    pitch = pitch_for(board, piece)
    if not settings.holes:
        return Sizes(piece, pitch, 0)
    if board.is_dotted:
        raise InputError(Message("laser.no-holes"), "holes")
    hole = settings.hole or round(
        _pit_width(board, pitch, settings) if pits else _seat_width(piece, settings.thickness), 2
    )
    if hole > pitch - LEAST_WEB + 1e-9:
        needed = next(size for size in count(SMALLEST_PIECE) if pitch_for(board, size) >= hole + LEAST_WEB)
        facts = {"hole": hole, "pitch": pitch, "most": _rounded_down(pitch - LEAST_WEB)}
        key = "laser.no-web-or-piece" if needed <= LARGEST_PIECE else "laser.no-web"
        raise InputError(Message(key, piece=needed, **facts), "hole")
    check_kerf(hole, settings.kerf)
    has_pegs = bool(settings.hole) and hole <= piece / 2 and not pits
    return Sizes(piece, pitch, hole, hole >= piece and not pits, has_pegs)


def check_kerf(hole: float, kerf: float) -> None:
    if kerf > hole - LEAST_PATH + 1e-9:
        facts = {"most": _rounded_down(hole - LEAST_PATH), "least": kerf + LEAST_PATH}
        raise InputError(Message("laser.kerf-fills-hole", kerf=kerf, hole=hole, **facts), "kerf")


def hole_notices(
    sizes: Sizes, parts: Sequence[Part], has_base: bool, settings: Settings
) -> Iterator[Message]:
    """Warns of thin webs and of pieces that fall through, and refuses holes that are too near a seam."""
    edges = [shapely.distance(part.outline.exterior, part.holes).min() for part in parts if part.holes]
    if not edges:
        return
    if min(edges) < LEAST_WEB - TOLERANCE:
        most = _rounded_down(sizes.pitch - 2 * LEAST_WEB)
        raise InputError(Message("laser.no-web-at-seam", hole=sizes.hole, most=most), "hole")
    web = round(float(min(sizes.pitch - sizes.hole, *edges)), 2)
    if web < settings.thickness:
        yield Message("laser.thin-web", web=web, thickness=settings.thickness)
    if sizes.falls_through:
        yield Message(
            "laser.sinks-in" if has_base else "laser.falls-through", hole=sizes.hole, piece=sizes.piece
        )


def _pit_width(board: Board, pitch: float, settings: Settings) -> float:
    """A pit is as wide as on paper, or narrower to leave the material's thickness between it and a cut."""
    width = (board.size[0] + 2) * pitch + 2 * MARGIN + settings.kerf
    webs = 2 if settings.bed and (width > max(settings.bed) or PITS_HIGH * pitch > min(settings.bed)) else 1
    return max(min(2 * RADIUS * pitch, pitch - webs * settings.thickness - 0.02), 0.65 * pitch)


def _seat_width(marble: float, thickness: float) -> float:
    """A hole wide enough to hold the marble, but not so wide that it reaches the table through thin stock."""
    depth = min(0.8 * thickness, marble / 2)
    return min(SEAT * marble, 2 * math.sqrt(depth * (marble - depth)))


def _rounded_down(length: float) -> float:
    return math.floor(length * 100 + 1e-6) / 100
