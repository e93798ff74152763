"""Rows of sticks and fields of dots, and what stands on them."""

from collections.abc import Iterator

from boardpress.figures.pieces import ORIGIN, piece
from boardpress.geometry.board import Board, Site, bits
from boardpress.geometry.pencil import is_box, is_upright, tray
from boardpress.layout.theme import Ink
from boardpress.scene import WHITE, Box, Circle, Group, Item, Style, line, rounded

MARGIN = 0.3  # by which a field's ground lies beyond its bounds, so that the outer lines have air


def trays(board: Board, pitch: float, ink: Ink, thin: float) -> Iterator[Item]:
    """A small dot is left where a stick has been taken."""
    for row in range(len(board.rows)):
        box = tray(board, row).scaled(pitch).grown(-thin)
        yield rounded(box, pitch * 0.36, Style(ink.accent, thin * 1.3, ink.pale))
    for x, y in (site.point for site in board.sites):
        yield Circle((x * pitch, y * pitch), pitch * 0.055, Style(fill=ink.grid), "site")


def field(board: Board, pitch: float, ink: Ink, thin: float, small: bool) -> Iterator[Item]:
    """The large one is dots alone, to be drawn on."""
    frame = board.bounds.grown(MARGIN).scaled(pitch).grown(-thin)
    if small and ink.pale:
        yield rounded(frame, pitch * 0.3, Style(fill=ink.pale))
    for x, y in (board.sites[n].point for n in bits(board.absent)):
        yield Circle((x * pitch, y * pitch), dot_radius(pitch), Style(fill=ink.text), "site")


def dot_radius(pitch: float) -> float:
    return max(min(pitch * 0.17, 0.45 + pitch * 0.075), 0.4)


def stroke_between_dots(pitch: float, ink: Ink, pen: Style) -> tuple[Item, ...]:
    """Level, about the origin, and with its two dots on top."""
    ends = ((-pitch, 0.0), (pitch, 0.0))
    return line(ends, pen), *(Circle(end, dot_radius(pitch), Style(fill=ink.text)) for end in ends)


def line_or_box(site: Site, look: str, pitch: float, ink: Ink) -> Group:
    """A drawn line, or the sign in a box that has been won."""
    centre = site.point[0] * pitch, site.point[1] * pitch
    if is_box(site):
        return Group(won_box(look, pitch, ink, ink.tint if look.startswith("dark") else WHITE), centre)
    items = stroke_between_dots(pitch, ink, Style(ink.text, dot_radius(pitch) * 0.95))
    return Group(items, centre, 90 * is_upright(site))


def won_box(look: str, pitch: float, ink: Ink, fill: str | None) -> tuple[Item, ...]:
    ground = rounded(Box.square(ORIGIN, pitch * 0.78), pitch * 0.15, Style(fill=fill or WHITE))
    return ground, *piece(look, pitch * 0.5, ink)
