"""Signs that tell players and special sites apart without colour. Each fits a circle of radius 1."""

from typing import NamedTuple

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


class Animal(NamedTuple):
    outline: Outline
    spots: Outline  # its eyes and its nose


def _face(half: Outline, eye: Point, nose: float) -> Animal:
    """From its right half, which begins and ends on the middle line."""
    outline = (*half, *((-x, y) for x, y in half[-2:0:-1]))
    return Animal(outline, (eye, (-eye[0], eye[1]), (0, nose)))


_FOX = _face(
    ((0, 0.95), (0.26, 0.66), (0.95, 0.22), (0.7, -0.14), (0.76, -0.6), (0.66, -0.95), (0.26, -0.46),
     (0, -0.5)),
    (0.3, 0.02), 0.6,
)  # fmt: skip
_HOUND = _face(
    ((0, 0.88), (0.26, 0.82), (0.44, 0.58), (0.5, 0.1), (0.5, -0.25), (0.56, 0.2), (0.68, 0.46),
     (0.88, 0.44), (0.99, 0.16), (0.92, -0.3), (0.7, -0.64), (0.36, -0.8), (0, -0.84)),
    (0.23, -0.16), 0.46,
)  # fmt: skip
_HARE = _face(
    ((0, 0.98), (0.34, 0.9), (0.56, 0.64), (0.56, 0.3), (0.36, 0), (0.58, -0.42), (0.58, -0.8), (0.42, -1),
     (0.2, -0.84), (0.1, -0.5), (0.08, -0.1), (0, -0.08)),
    (0.24, 0.38), 0.68,
)  # fmt: skip
_GOOSE = Animal(
    ((-0.98, -0.52), (-0.66, -0.72), (-0.54, -0.9), (-0.3, -0.94), (-0.12, -0.76), (-0.16, -0.08),
     (0.22, -0.06), (0.6, 0), (0.96, -0.26), (0.9, 0.28), (0.58, 0.7), (0, 0.82), (-0.46, 0.68),
     (-0.68, 0.3), (-0.52, -0.14), (-0.52, -0.48)),
    ((-0.38, -0.7),),
)  # fmt: skip
# The last two are other animals in some languages, as tradition has it; their faces pass for both.
ANIMALS = {
    "fox": _FOX,
    "hound": _HOUND,
    "hare": _HARE,
    "goose": _GOOSE,
    "fox-wolf": _FOX,
    "hound-sheep": _HOUND,
}
SPOT = 0.1  # the radius of an eye


def placed(outline: Outline, centre: Point, radius: float) -> list[Point]:
    return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in outline]


def is_dark(look: str) -> bool:
    """Whether a piece of this look is drawn solid."""
    return look.startswith("dark") or (look in PLAYERS and int(look) % 2 == 1)
