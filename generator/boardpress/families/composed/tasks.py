"""Which puzzles a composed game gets, and which of its pieces a puzzle may leave out."""

from random import Random

from boardpress.families.composed.marks import looks_forward
from boardpress.families.composed.moves import files
from boardpress.families.composed.rules import Composed
from boardpress.rules.model import Position
from boardpress.rules.tasks import DEFEND, WIN, WIN_AT_ONCE, Task, Tasks, capture, chain_with_gaps, in_turn

MOST_SITES = 64  # on a larger board, a win in two takes long to prove
LONG_PROOF = 6_000_000


def _allows(rules: Composed, position: Position) -> bool:
    only_places = rules.pencil and all(side.places_freely for side in rules.sides)
    return only_places and in_turn(rules, position) and _can_be_placed(rules, position)


def _can_be_placed(rules: Composed, position: Position) -> bool:
    """Tells whether no dropped piece hangs in the air. The lowest site of a file has its highest bit."""
    placed, free = sum(position.pieces) & ~sum(rules.start.pieces), rules.free(position)
    columns = files(rules.board) if all(side.place == "drop" for side in rules.sides) else []
    return not any(placed & column & (1 << (free & column).bit_length()) - 1 for column in columns)


def _is_wide_open(rules: Composed) -> bool:
    """Tells whether the board is so large that random play would crowd it before it made a row."""
    placing = all(side.places_freely and side.place != "drop" and side.rows for side in rules.sides)
    return placing and rules.pencil and rules.playable.bit_count() > MOST_SITES


def _broken_row(rules: Composed, task: Task, rng: Random) -> Position | None:
    return chain_with_gaps(rules, rng.choice(rules.sides[task.name == "defend"].rows), task, rng)


def _double_threat(rules: Composed, task: Task, rng: Random) -> Position | None:
    """A broken row, or two that cross in a gap. With their ends filled, neither wins alone."""
    rows = rules.sides[0].rows
    first = rng.choice(rows)
    if len(first) < 4 or task.depth != 2 or rng.random() < 0.6:
        return _broken_row(rules, task, rng)
    crossing, gap = rng.sample(first[1:-1], 2)
    if not (others := [row for row in rows if crossing in row[1:-1] and len({*row} & {*first}) == 1]):
        return None
    second = rng.choice(others)
    gaps = [crossing, gap, rng.choice([site for site in second[1:-1] if site != crossing])]
    return chain_with_gaps(rules, sorted({*first, *second}), task, rng, gaps)


TASKS = Tasks(
    (
        WIN._replace(suits=lambda rules: rules.playable.bit_count() <= MOST_SITES),
        Task("win", 3, suits=lambda rules: rules.playable.bit_count() <= MOST_SITES, usual=False),
        *(task._replace(suits=lambda rules: not _is_wide_open(rules)) for task in (DEFEND, WIN_AT_ONCE)),
        *(task._replace(suits=_is_wide_open, invent=_broken_row) for task in (DEFEND, WIN_AT_ONCE)),
        WIN._replace(suits=_is_wide_open, invent=_double_threat, usual=False, work=LONG_PROOF),
        capture(2, choices=2)._replace(
            suits=lambda rules: any(side.captures and side.chains != "never" for side in rules.sides)
        ),
    ),
    allows=_allows,
    heads=lambda rules, player: looks_forward(rules.sides[player]),
)
