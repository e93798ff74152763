"""Puzzles from the last moves, since only a full board has a winner. No piece can be spared."""

from random import Random

from boardpress.families.snake.rules import Snake
from boardpress.rules.model import Position
from boardpress.rules.tasks import Task, Tasks


def _nearly_full(rules: Snake, task: Task, rng: Random) -> Position:
    position = rules.start
    for _ in range((rules.playable & ~sum(position.pieces)).bit_count() - (2 * task.depth - 1)):
        position = rules.play(position, rng.choice(rules.moves(position)))
    return position


TASKS = Tasks([Task("win", depth, choices=2, invent=_nearly_full) for depth in (3, 2)])
