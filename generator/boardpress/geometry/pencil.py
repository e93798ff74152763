"""The boards of pencil games: rows of sticks, and a field of dots."""

from collections.abc import Sequence
from dataclasses import replace

from boardpress.geometry.board import Board, Site, letter, region
from boardpress.geometry.square import grid
from boardpress.scene import Box, Point

ROW = 1.9  # from one row of sticks to the next
STICK = 1.4  # a stick's length
GROUP, GAP = 5, 0.6  # a single row is counted in fives, which lie this much further apart


def stick_rows(lengths: Sequence[int]) -> Board:
    """Each stick has a site, and each row is centred."""
    sites, gap = [], GAP if len(lengths) == 1 else 0
    for y, length in enumerate(lengths):
        for n in range(length):
            x = n - (length - 1) / 2 + gap * (n // GROUP - (length - 1) // GROUP / 2)
            # The rooms meet in the middle of a gap.
            left = x - 0.5 - gap / 2 * (n % GROUP == 0 < n)
            right = x + 0.5 + gap / 2 * ((n + 1) % GROUP == 0 < length - n - 1)
            room = Box(left, (y - 0.5) * ROW, right, (y + 0.5) * ROW)
            sites.append(Site(f"{letter(y)}{n + 1}", (n, y), (x, y * ROW), room.corners))
    return Board("sticks", (max(lengths), len(lengths)), tuple(sites), is_tallied=True)


def pyramid(rows: int) -> Board:
    return stick_rows(range(1, 2 * rows, 2))


def tray(board: Board, row: int) -> Box:
    """Returns the frame that shows which sticks form one row."""
    left, top, right, bottom = board.row_bounds[row]
    return Box(left, top + 0.08, right, bottom - 0.08)


def dots(width: int, height: int) -> Board:
    """Makes a field of so many boxes across and down.

    A box is two pitches wide, since its sides are sites too.
    """
    board = grid(2 * width + 1, 2 * height + 1)
    corners = region(board.sites, lambda x, y: x % 2 == y % 2 == 0)
    return replace(
        board, shape="dots", size=(width, height), lines=(), drawn=(), absent=corners, is_dotted=True
    )


def is_box(site: Site) -> bool:
    return site.coord[0] % 2 == site.coord[1] % 2 == 1


def is_upright(site: Site) -> bool:
    return site.coord[0] % 2 == 0


def ends(site: Site) -> tuple[Point, Point]:
    """The dots that a line on this site joins. In a box that would be its diagonal."""
    (x, y), across, down = site.point, site.coord[0] % 2, site.coord[1] % 2
    return (x - across, y + down), (x + across, y - down)
