"""The engraved signs for pieces and special sites. Shape, and solid or hollow, carry the meaning."""

from functools import cache

from shapely import LineString, Polygon, affinity, union_all

from boardpress.geometry.symbols import ANIMALS, CROSS, CROWN, HOUSE, PLAYERS, SPOT, STAR, Animal, placed
from boardpress.laser.figures import Figure, moved, only, rim
from boardpress.scene import Point, polar

ORIGIN = (0.0, 0.0)
LINE = 0.16


def emblem(look: str, centre: Point, radius: float) -> Figure:
    return moved(_emblems()[look], centre, radius)


def outlined(look: str, radius: float, width: float) -> Figure:
    """The sign of a special site, about the origin. It is hollow, so that a start mark can stand in it."""
    body = silhouette(emblem(look, ORIGIN, radius))
    if look == "dark-house":
        roof = Polygon(placed((*HOUSE[:2], HOUSE[-1]), ORIGIN, radius))
        return rim(body, width).union(roof)
    return body if look == "banned" else rim(body, width)


def silhouette(figure: Figure) -> Figure:
    return union_all([Polygon(part.exterior) for part in only(Polygon, [figure])])


def is_hollow(look: str) -> bool:
    """Whether the sign is only an outline. As on paper, that of every second player is."""
    return not (look.startswith("dark") or (look in PLAYERS and int(look) % 2))


def _animal(animal: Animal, circle: Figure) -> tuple[Figure, Figure]:
    spots = [moved(circle, at, SPOT) for at in animal.spots]
    lines = [LineString(points).buffer(SPOT / 2) for points in animal.lines]
    return Polygon(animal.outline).buffer(0), union_all([*spots, *lines])


@cache
def _emblems() -> dict[str, Figure]:
    """The signs by their looks, each within a circle of radius 1."""
    circle = Polygon([polar(ORIGIN, 1, angle) for angle in range(0, 360, 5)])
    ring, crown = rim(circle, LINE), Polygon(placed(CROWN, ORIGIN, 0.68))
    animals = {name: _animal(animal, circle) for name, animal in ANIMALS.items()}
    players = {look: Polygon(outline) for look, outline in PLAYERS.items()}
    return {
        **{f"light-{name}": rim(body, LINE * 0.7).union(spots) for name, (body, spots) in animals.items()},
        **{f"dark-{name}": body.difference(spots) for name, (body, spots) in animals.items()},
        **{look: rim(body, LINE) if is_hollow(look) else body for look, body in players.items()},
        "light": ring,
        "dark": circle,
        "light-king": ring.union(crown),
        "dark-king": circle.difference(crown),
        "neutral": ring.union(moved(circle, ORIGIN, 0.35)),
        "seed": affinity.scale(circle, 0.6, 0.4),
        "light-house": rim(Polygon(HOUSE), LINE),
        "dark-house": Polygon(HOUSE),
        "winning": Polygon(STAR),
        "banned": affinity.rotate(Polygon(CROSS), 45, ORIGIN),
    }
