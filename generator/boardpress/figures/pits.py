"""A board of pits, and the seeds in them."""

from collections.abc import Iterator, Sequence

from boardpress.figures.arrows import arrow, numeral
from boardpress.figures.pieces import seed
from boardpress.geometry.board import Board
from boardpress.geometry.pits import RADIUS
from boardpress.layout.theme import HAIRLINE, Ink
from boardpress.scene import WHITE, Box, Circle, Item, Point, Style, polar, rounded

MOST_SEEDS, MOST_MARKED = 9, 8  # in a picture, and on the large board; more than that are a number


def pit_art(
    board: Board, pitch: float, ink: Ink, thin: float, arrows: bool, skips_stores: bool
) -> Iterator[Item]:
    yield rounded(tray(board).scaled(pitch).grown(-thin), pitch / 2, Style(ink.accent, 2 * thin, ink.pale))
    style = Style(ink.text, thin * 1.2, WHITE)
    for n, site in enumerate(board.sites):
        if board.stores >> n & 1:
            yield rounded(site.room.scaled(pitch), RADIUS * pitch, style, "site")
        else:
            yield Circle(_scaled(site.point, pitch), RADIUS * pitch, style, "site")
    # Between the rows, an arrow from each pit to the next, and a short one to the store or round the end.
    for sign, row in zip((1, -1), board.rows if arrows else ()):
        for pit in row[:-1]:
            x, reach = board.sites[pit].point[0], 0.5 if pit == row[-2] else 0.8
            way = [_scaled((x + sign * along, sign * 0.13), pitch) for along in (0.2, reach)]
            if skips_stores and pit == row[-2]:
                turn = (polar((x + sign * 0.27, 0), sign * 0.16, angle) for angle in range(90, -91, -15))
                way = [_scaled(p, pitch) for p in ((x, sign * 0.16), *turn, (x + sign * 0.02, -sign * 0.16))]
            yield from arrow(way, thin * 1.3, ink.accent, rim=0)


def tray(board: Board) -> Box:
    return board.bounds.grown(0.5 - RADIUS + 0.02)


def heap(styles: Sequence[Style], centre: Point, pitch: float, ink: Ink, least: float) -> Iterator[Item]:
    """Draws a heap that has one seed in each of the styles."""
    count = len(styles)
    if count > MOST_SEEDS:
        yield numeral(str(count), centre, max(pitch * 1.25, least), pitch, ink.text)
        return
    around = count - 1 if count > 6 else count
    ring = pitch * (
        0 if count == 1 else 0.16 if count == 2 else 0.21 if count < 5 else 0.27 if count < 8 else 0.3
    )
    size = pitch * (0.145 if count < 6 else 0.115)
    for n, style in enumerate(styles):
        angle = 360 * n / around - 135
        yield seed(polar(centre, ring if n < around else 0, angle), size, angle + 70, style)


def start_seeds(count: int, pitch: float, ink: Ink, thin: float, least: float) -> Iterator[Item]:
    """Quiet marks about the origin, for the large board."""
    if count > MOST_MARKED:
        yield numeral(str(count), (0, 0), max(pitch * 0.7, least), pitch, ink.quiet)
        return
    ring = pitch * (0 if count == 1 else 0.06 + 0.012 * count)
    style = Style(ink.quiet, max(HAIRLINE, thin * 0.6), ink.tint)
    for angle in (45 + 360 * n / count for n in range(count)):
        yield seed(polar((0, 0), ring, angle), pitch * 0.055, angle + 70, style)


def seed_style(pitch: float, ink: Ink) -> Style:
    return Style(ink.text, max(pitch * 0.02, HAIRLINE), ink.tint or WHITE)


def _scaled(point: Point, pitch: float) -> Point:
    return point[0] * pitch, point[1] * pitch
