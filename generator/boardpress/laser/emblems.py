"""The engraved signs for pieces and special sites. Shape, and solid or hollow, carry the meaning."""

from functools import cache

from shapely import Polygon, affinity

from boardpress.geometry.symbols import CROSS, CROWN, HOUSE, PLAYERS, STAR, placed
from boardpress.laser.figures import Figure, moved, rim
from boardpress.scene import Point, polar

ORIGIN = (0.0, 0.0)
LINE = 0.16


def emblem(look: str, centre: Point, radius: float) -> Figure:
    return moved(_emblems()[look], centre, radius)


@cache
def _emblems() -> dict[str, Figure]:
    """By look, each within a circle of radius 1."""
    circle = Polygon([polar(ORIGIN, 1, angle) for angle in range(0, 360, 5)])
    ring, crown = rim(circle, LINE), Polygon(placed(CROWN, ORIGIN, 0.68))
    return {
        **{player: Polygon(outline) for player, outline in PLAYERS.items()},
        "light": ring,
        "dark": circle,
        "light-king": ring.union(crown),
        "dark-king": circle.difference(crown),
        "neutral": ring.union(moved(circle, ORIGIN, 0.35)),
        "seed": affinity.scale(circle, 0.6, 0.4),
        "light-house": rim(Polygon(HOUSE), LINE),
        "dark-house": Polygon(HOUSE),
        "winning": Polygon(STAR),
        "barred": affinity.rotate(Polygon(CROSS), 45, ORIGIN),
    }
