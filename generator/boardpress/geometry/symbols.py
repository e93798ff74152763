"""Signs that tell players and special sites apart without colour. Each fits a circle of radius 1."""

from typing import NamedTuple

from boardpress.scene import Point, between, polar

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
    lines: tuple[Outline, ...] = ()  # within the outline, such as a mouth


def _mirrored(points: Outline) -> Outline:
    return tuple((-x, y) for x, y in points)


def _completed(half: Outline) -> Outline:
    """Completes an outline from its right half, which begins and ends on the middle line."""
    return *half, *_mirrored(half[-2:0:-1])


def _face(half: Outline, eye: Point, nose: float) -> Animal:
    return Animal(_completed(half), (eye, (-eye[0], eye[1]), (0, nose)))


def _soft(outline: Outline) -> Outline:
    """Rounds an outline by cutting its corners twice. A corner that is given twice stays sharp."""
    for _ in range(2):
        sides = zip(outline, (*outline[1:], outline[0]))
        outline = tuple(between(a, b, share) for a, b in sides for share in (0.25, 0.75))
    return tuple(dict.fromkeys(outline))


def _front_view(half: Outline, spots: Outline, *lines: Outline) -> Animal:
    """Makes an animal that is seen from the front, from the outline, spots and lines of its right half."""
    both = tuple(dict.fromkeys((*spots, *_mirrored(spots))))
    return Animal(_soft(_completed(half)), both, (*lines, *map(_mirrored, lines)))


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
_CAT = _front_view(
    ((0, 0.8), (0.55, 0.76), (0.95, 0.36), (0.86, -0.1), (0.76, -0.24), (0.76, -0.24), (0.68, -0.84),
     (0.68, -0.84), (0.26, -0.48), (0.26, -0.48), (0, -0.54)),
    ((0.32, -0.06), (0, 0.24)), ((0.28, 0.26), (0.7, 0.18)), ((0.26, 0.42), (0.6, 0.5)),
)  # fmt: skip
_MOUSE = _front_view(
    ((0, 1), (0.16, 0.86), (0.48, 0.34), (0.5, 0.02), (0.5, 0.02), (0.82, 0), (1.02, -0.34), (0.9, -0.74),
     (0.52, -0.86), (0.2, -0.66), (0.16, -0.3), (0.16, -0.3), (0, -0.33)),
    ((0.2, 0.16), (0, 0.66)), ((0.42, -0.36), (0.48, -0.52), (0.64, -0.54), (0.74, -0.4)),
)  # fmt: skip
_FROG = _front_view(
    ((0, 0.74), (0.6, 0.68), (1.04, 0.3), (0.94, -0.1), (0.76, -0.22), (0.76, -0.22), (0.8, -0.56),
     (0.5, -0.8), (0.18, -0.62), (0.16, -0.32), (0.16, -0.32), (0, -0.34)),
    ((0.48, -0.42),), ((0, 0.4), (0.24, 0.37), (0.46, 0.27), (0.62, 0.12)),
)  # fmt: skip
_BUTTERFLY = _front_view(
    ((0, 0.62), (0.08, 0.42), (0.08, 0.42), (0.3, 0.86), (0.68, 0.8), (0.8, 0.36), (0.5, 0.1), (0.5, 0.1),
     (0.9, -0.06), (0.98, -0.56), (0.68, -0.82), (0.3, -0.6), (0.12, -0.28), (0.12, -0.28), (0.12, -0.56),
     (0, -0.6)),
    ((0.58, -0.36), (0.44, 0.5)), ((0, -0.24), (0, 0.36)),
)  # fmt: skip
_FISH = Animal(
    _soft(((-1, 0.02), (-1, 0.02), (-0.7, -0.42), (-0.3, -0.52), (-0.3, -0.52), (0.14, -0.82), (0.14, -0.82),
           (0.2, -0.42), (0.2, -0.42), (0.48, -0.14), (0.48, -0.14), (0.9, -0.5), (0.9, -0.5), (0.76, 0),
           (0.9, 0.5), (0.9, 0.5), (0.48, 0.16), (0.48, 0.16), (0.06, 0.58), (-0.62, 0.56))),
    ((-0.58, -0.08),), (((-0.28, -0.26), (-0.2, 0), (-0.28, 0.28)),),
)  # fmt: skip
_HEDGEHOG = Animal(
    ((-1, 0.3), (-0.52, -0.08), (-0.66, -0.44), (-0.34, -0.38), (-0.3, -0.76), (-0.02, -0.52), (0.18, -0.84),
     (0.34, -0.48), (0.68, -0.64), (0.64, -0.26), (0.98, -0.2), (0.76, 0.06), (1, 0.28), (0.72, 0.36),
     (0.76, 0.56), (0.48, 0.56), (0.44, 0.72), (0.22, 0.72), (0.2, 0.56), (-0.14, 0.56), (-0.18, 0.72),
     (-0.4, 0.72), (-0.42, 0.54)),
    ((-0.42, 0.22),), (((0, 0.04), (0.1, -0.18)), ((0.28, 0.2), (0.44, 0.02))),
)  # fmt: skip
_ELEPHANT = Animal(
    _soft(((-0.96, 0.5), (-0.96, 0.5), (-1.02, -0.2), (-0.8, -0.7), (-0.3, -0.76), (-0.04, -0.56),
           (0.66, -0.62), (0.96, -0.14), (0.8, 0.68), (0.8, 0.68), (0.42, 0.68), (0.42, 0.68), (0.4, 0.3),
           (0.04, 0.3), (0.02, 0.68), (0.02, 0.68), (-0.36, 0.68), (-0.36, 0.68), (-0.38, 0.06),
           (-0.68, -0.02), (-0.66, 0.5), (-0.66, 0.5))),
    ((-0.64, -0.34),), (((-0.2, -0.46), (0.02, -0.36), (0.06, -0.14), (-0.08, 0), (-0.24, -0.06)),),
)  # fmt: skip
_DINOSAUR = Animal(
    _soft(((-0.08, -0.86), (-0.08, -0.86), (0.08, -0.66), (0.06, -0.3), (0.46, 0.08), (1, -0.06), (1, -0.06),
           (0.8, 0.38), (0.34, 0.58), (0.34, 0.58), (0.34, 0.94), (0.34, 0.94), (-0.24, 0.94), (-0.24, 0.94),
           (-0.06, 0.62), (-0.06, 0.62), (-0.36, 0.42), (-0.42, 0.2), (-0.42, 0.2), (-0.72, 0.22),
           (-0.72, 0.22), (-0.7, 0.02), (-0.7, 0.02), (-0.42, -0.04), (-0.42, -0.04), (-0.42, -0.22),
           (-0.42, -0.22), (-0.86, -0.26), (-0.86, -0.26), (-0.52, -0.44), (-0.52, -0.44), (-0.9, -0.5),
           (-0.9, -0.5), (-0.8, -0.82), (-0.3, -0.94))),
    ((-0.26, -0.64),),
)  # fmt: skip
FIGURES = {
    "fox": _FOX,
    "hound": _HOUND,
    "hare": _HARE,
    "goose": _GOOSE,
    "cat": _CAT,
    "mouse": _MOUSE,
    "frog": _FROG,
    "fish": _FISH,
    "hedgehog": _HEDGEHOG,
    "butterfly": _BUTTERFLY,
    "elephant": _ELEPHANT,
    "dinosaur": _DINOSAUR,
}
# These two are other animals in some languages, as tradition has it; their faces pass for both.
ANIMALS = {**FIGURES, "fox-wolf": _FOX, "hound-sheep": _HOUND}
SPOT = 0.1  # the radius of an eye, and the width of a line


def placed(outline: Outline, centre: Point, radius: float) -> list[Point]:
    return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in outline]


def is_dark(look: str) -> bool:
    """Whether a piece of this look is drawn solid."""
    return look.startswith("dark") or (look in PLAYERS and int(look) % 2 == 1)
