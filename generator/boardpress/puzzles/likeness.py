"""When two puzzles are the same position, and when they have the same idea."""

from collections.abc import Hashable, Iterator
from typing import Any

from boardpress.geometry.board import mask, snap
from boardpress.rules.base import Rules
from boardpress.rules.effects import Crown
from boardpress.rules.model import Move, Position
from boardpress.rules.shown import Shown
from boardpress.rules.tasks import Answer, Task
from boardpress.scene import polar


def pattern(rules: Rules, position: Position) -> Hashable:
    """A key that is the same for positions that are shifted, turned, mirrored or swapped in colour."""
    board, cells = rules.board, rules.cells(position)
    if board.has_pits:
        return frozenset(tuple(cells[pit] for pit in row[:-1]) for row in board.rows)
    if board.is_tallied:
        return row_lengths(rules, position)
    if not rules.occupants(position):
        return ()
    unmoved = tuple(range(len(cells)))
    handed = (rules.image(position, unmoved, shift) for shift in range(len(rules.players)))
    return min(image for one in handed for image in _images(rules, one))


def row_lengths(rules: Rules, position: Position) -> tuple[int, ...]:
    """How many sticks are left in each row that has any, the shortest row first."""
    standing = rules.occupants(position)
    return tuple(sorted(filter(None, (sum(site in standing for site in row) for row in rules.board.rows))))


def _images(rules: Rules, position: Position) -> Iterator[tuple[tuple[int, int, str], ...]]:
    pieces = [(rules.board.sites[site].point, symbol) for site, symbol in rules.occupants(position).items()]
    for angle in range(0, 360, 60 if rules.board.staggered else 90):
        cos, sin = polar((0, 0), 1, angle)
        for side in (1, -1):
            moved = [(side * x * cos - y * sin, side * x * sin + y * cos, s) for (x, y), s in pieces]
            left, top = min(x for x, _, _ in moved), min(y for _, y, _ in moved)
            yield tuple(sorted((*snap((x - left, y - top)), s) for x, y, s in moved))


def played(rules: Rules, position: Position, line: tuple[Move, ...]) -> list[Shown[Any]]:
    """Plays the moves from the position, and returns each with its effects."""
    steps = []
    for move in line:
        steps.append(Shown.of(rules, position, move))
        position = steps[-1].after
    return steps


def idea(rules: Rules, task: Task, position: Position, answer: Answer) -> Hashable:
    """What the moves do and how the game ends, wherever on the board that is."""
    if answer.idea is not None:
        return task.name, answer.idea
    steps = played(rules, position, answer.line)
    effects = tuple((len(s.legs), s.taken + s.turned, bool(s.story.of(Crown))) for s in steps)
    first, ending = steps[0], steps[-1].outcome
    # Quiet moves have the same effects, and differ in the pieces that they join, or that a new one blocks.
    near = rules.board.neighbours[first.end] if first.path and not answer.gain else 0
    joined = near & first.own & ~mask(first.path)
    touched = joined.bit_count(), (near & first.enemy).bit_count() if first.places else 0
    return task.name, effects, ending and ending.reason, touched, answer.gain
