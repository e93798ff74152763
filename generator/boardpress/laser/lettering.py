"""Words as filled outlines. A type size is the em, in millimetres."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import shapely
from shapely import Polygon

from boardpress import font
from boardpress.laser.figures import Figure, moved
from boardpress.scene import POINT, Point, Stroke, between

LEADING = 1.3
LEAST_SIZE = 3.0  # smaller letters fill in on wood
CURVE_STEPS = 4


def length(text: str, size: float, bold: bool = False) -> float:
    return font.width(text, size / POINT, bold)


def letters(text: str, at: Point, size: float, bold: bool = False, anchor: float = 0) -> Figure:
    """One line of text. `at` is on the baseline, at the share `anchor` of the line's length."""
    x, glyphs = at[0] - anchor * length(text, size, bold), []
    for character in text:
        glyphs.append(moved(_glyph(character, bold), (x, at[1]), size))
        x += length(character, size, bold)
    return shapely.disjoint_subset_union_all(glyphs)


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Breaks the text into lines. A word longer than `width` sticks out, and the part grows to hold it."""
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and length(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def column(
    paragraphs: Iterable[tuple[str, float, bool]], width: float, anchor: float = 0
) -> Sequence[Figure]:
    """Paragraphs of (text, size, bold), downwards from the origin. Bold ones have space above."""
    lines, y = [], 0.0
    for text, size, bold in paragraphs:
        y += size / 2 * bold
        for line in wrapped(text, width, size, bold):
            lines.append(letters(line, (0, y + font.ASCENT * size), size, bold, anchor))
            y += LEADING * size
    return lines


@cache
def _glyph(character: str, bold: bool) -> Figure:
    """A letter's shape. Contours that wind like the largest one add to it, and the others are its holes."""
    contours = [
        Polygon(flattened(stroke)) for stroke in font.outline(character, bold) if len(stroke.segments) > 1
    ]
    contours.sort(key=lambda contour: -contour.area)
    glyph: Figure = Polygon()
    for contour in contours:
        adds = contour.exterior.is_ccw == contours[0].exterior.is_ccw
        glyph = glyph.union(contour.buffer(0)) if adds else glyph.difference(contour.buffer(0))
    return glyph.simplify(0.001)


def flattened(stroke: Stroke, curve_steps: int = CURVE_STEPS) -> list[Point]:
    points = [stroke.start]
    for segment in stroke.segments:
        controls = [points[-1], *zip(segment[::2], segment[1::2])]
        steps = curve_steps if len(controls) > 2 else 1
        points += [_on_curve(controls, (n + 1) / steps) for n in range(steps)]
    return points


def _on_curve(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [between(a, b, share) for a, b in pairwise(controls)]
    return controls[0]
