"""Signs that tell players and special sites apart without colour. Each fits a circle of radius 1."""

from boardpress.scene import Point, polar

Outline = tuple[Point, ...]


def _regular(corners: int, turn: float = -90, radius: float = 1) -> Outline:
    return tuple(polar((0, 0), radius, turn + 360 * n / corners) for n in range(corners))


STAR: Outline = tuple(polar((0, 0), 0.44 if n % 2 else 1, 36 * n - 90) for n in range(10))
CROSS: Outline = tuple(
    polar((0, 0), radius, 90 * arm + angle)
    for arm in range(4)
    for radius, angle in ((0.97, -18), (0.97, 18), (0.42, 45))
)
CROWN: Outline = ((-0.7, 0.55), (-0.85, -0.45), (-0.36, 0), (0, -0.8), (0.36, 0), (0.85, -0.45), (0.7, 0.55))
HOUSE: Outline = (
    (0, -0.95), (0.95, -0.05), (0.65, -0.05), (0.65, 0.75), (-0.65, 0.75), (-0.65, -0.05), (-0.95, -0.05),
)  # fmt: skip
MOON: Outline = (
    *(polar((0.15, 0), 0.9, angle) for angle in range(60, 301, 12)),
    *(polar((0.6, 0), 0.779, angle) for angle in range(260, 99, -16)),
)

# The Halma players. The rule texts name them: circle, square, triangle, star, cross, moon.
PLAYERS: dict[str, Outline] = {
    "1": _regular(36, radius=0.8),
    "2": _regular(4, -45),
    "3": _regular(3),
    "4": STAR,
    "5": CROSS,
    "6": MOON,
}


def placed(outline: Outline, centre: Point, radius: float) -> list[Point]:
    return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in outline]
