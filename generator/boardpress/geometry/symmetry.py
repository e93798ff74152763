"""The ways in which a board can be laid onto itself."""

from functools import lru_cache

from boardpress.geometry.board import Board, Line, snap
from boardpress.scene import polar

# Each is a reflection in the vertical axis or none, followed by a clockwise turn in degrees.
MOTIONS = {
    "identity": (False, 0),
    "sixth-turn": (False, 60),
    "quarter-turn": (False, 90),
    "third-turn": (False, 120),
    "half-turn": (False, 180),
    "left-right": (True, 0),
    "top-bottom": (True, 180),
    "rising-diagonal": (True, 90),
    "falling-diagonal": (True, 270),
    "long-diagonal": (True, 240),  # of a rhombus of hexagons
}


def named_motion(board: Board, name: str) -> Line | None:
    """Where each site goes, or None if the board lacks that symmetry."""
    return _motion(board, *MOTIONS[name])


@lru_cache(maxsize=64)
def all_motions(board: Board) -> tuple[Line, ...]:
    found = (_motion(board, mirrored, turn) for mirrored in (False, True) for turn in range(0, 360, 30))
    return tuple(image for image in found if image)


def _motion(board: Board, mirrored: bool, turn: int) -> Line | None:
    cx, cy = (sum(axis) / len(board.sites) for axis in zip(*(site.point for site in board.sites)))
    points = [(x - cx, y - cy) for x, y in (site.point for site in board.sites)]
    at = {snap(point): n for n, point in enumerate(points)}
    cos, sin = polar((0, 0), 1, turn)
    flipped = [(-x, y) for x, y in points] if mirrored else points
    image = [snap((x * cos - y * sin, x * sin + y * cos)) for x, y in flipped]
    return tuple(at[key] for key in image) if all(key in at for key in image) else None
