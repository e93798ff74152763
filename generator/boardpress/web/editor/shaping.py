"""Which boards the editor offers, and where each site goes when the board changes."""

from collections.abc import Sequence
from functools import cache

from boardpress.errors import InputError
from boardpress.geometry.board import Board, Coord
from boardpress.geometry.shapes import SHAPES, sized_board
from boardpress.messages import Message

MOST_SITES = 256  # the catalogue's largest board; it bounds the work of one request
LEAST_SITES = 3
MOST_ACROSS = 19


def check_size(board: Board, field: str) -> None:
    if len(board.sites) > MOST_SITES:
        raise InputError(Message("editor.too-large", most=MOST_SITES), field)


@cache
def _site_count(shape: str, size: Coord) -> int:
    return len(sized_board(shape, size).sites)


def size_of(board: Board) -> Coord:
    """A board's size, in the form that `sized_board` takes."""
    side = len(board.rows) if board.is_tallied else board.size[0]
    return board.size if SHAPES[board.shape].oblong else (side, side)


def sizes(shape: str, now: Coord, axis: int) -> list[Coord]:
    """The sizes to offer for a change across (axis 0) or down (1). Some shapes have only one measure."""
    found = []
    least = 1 if SHAPES[shape].tallied else 2
    for n in (n for n in SHAPES[shape].sizes if least <= n <= MOST_ACROSS):
        size = (n, n) if not SHAPES[shape].oblong else (now[0], n) if axis else (n, now[1])
        if _site_count(shape, size) > MOST_SITES:
            break
        found.append(size)
    return found


def similar_size(board: Board, shape: str) -> Coord:
    """The size at which another shape is most like this board."""
    across, down = max(map(len, board.rows)), len(board.rows)
    if SHAPES[shape].oblong:
        return (across, down) if across * down <= MOST_SITES else (min(across, 16), min(down, 16))
    return min(sizes(shape, (0, 0), 0), key=lambda size: abs(len(sized_board(shape, size).rows) - down - 0.5))


def new_places(old: Board, new: Board, used: int) -> dict[int, int]:
    """The new place of each old site that has one. The sites in `used` are kept if possible."""
    if old.is_dotted:  # lines and boxes have to stay lines and boxes
        return {n: new.at[site.coord] for n, site in enumerate(old.sites) if site.coord in new.at}
    rows = _renumbered([any(used >> site & 1 for site in row) for row in old.rows], len(new.rows))
    columns = {}
    if oblong := all(len(set(map(len, board.rows))) == 1 for board in (old, new)):
        taken = [any(used >> site & 1 for site in column) for column in zip(*old.rows)]
        columns = _renumbered(taken, len(new.rows[0]))
    origins: dict[int, int] = {}  # by new place: two may be sent to one, and then a used one gets it
    for before, after in ((old.rows[a], new.rows[b]) for a, b in rows.items()):
        for n, site in enumerate(before):
            x = columns.get(n, -1) if oblong else n + (len(after) - len(before)) // 2
            if 0 <= x < len(after) and _changes_colour(old, site, new, after[x]):
                x ^= 1  # the neighbouring column, so that a piece stays on its colour
            if 0 <= x < len(after) and (after[x] not in origins or used >> site & 1):
                origins[after[x]] = site
    return {site: place for place, site in origins.items()}


def _changes_colour(old: Board, site: int, new: Board, place: int) -> bool:
    return bool(old.dark and new.dark and (old.dark >> site ^ new.dark >> place) & 1)


def _renumbered(taken: Sequence[bool], count: int) -> dict[int, int]:
    """The new number of each row or column that stays, when there are to be `count` of them."""
    order: list[int | None] = list(range(len(taken)))
    while len(order) != count:
        grows, in_use = len(order) < count, [n is not None and taken[n] for n in order]
        at = _row_to_change(in_use, grows)
        if not grows and _is_last_gap(in_use, at):
            order[at - 1 : at + 2] = [None, order[at]]  # each camp gives up its front, so that play can begin
        else:
            order[at : at + (not grows)] = [None] * grows
    return {old: new for new, old in enumerate(order) if old is not None}


def _is_last_gap(taken: list[bool], at: int) -> bool:
    """Whether this is the only empty row between two camps of several rows."""
    return taken.count(False) == 1 and not taken[at] and 2 <= at < len(taken) - 2


def _row_to_change(taken: list[bool], grows: bool) -> int:
    """Where to add or remove a row, so that pieces stay in the middle and camps at their edges."""
    end = len(taken) - (not grows)
    if all(taken) or not any(taken):
        return end
    before, after = taken.index(True), taken[::-1].index(True)
    if before and after:
        return 0 if (before < after) == grows else end
    return min((n for n, used in enumerate(taken) if not used), key=lambda n: abs(2 * n + 1 - len(taken)))
