"""Puzzles keep the start's sites filled, and every disc in touch with them."""

from boardpress.families.flipping.rules import Flipping
from boardpress.rules.model import Position
from boardpress.rules.tables import flood
from boardpress.rules.tasks import DEFEND, WIN, Tasks, capture


def _allows(rules: Flipping, position: Position) -> bool:
    first, discs = sum(rules.start.pieces), sum(position.pieces)
    return first & discs == first and flood(first, discs, rules.board.neighbours) == discs


TASKS = Tasks(
    (capture(2), WIN.spare(), DEFEND._replace(suits=lambda rules: bool(rules.winning_lines))), allows=_allows
)
