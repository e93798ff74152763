"""Join two neighbouring dots. Whoever draws the fourth side of a box wins it, and must draw again.

A line that closes two boxes wins both, and one more turn. All lines are drawn, even if the winner is known.
"""

from collections.abc import Iterator, Sequence
from random import Random

from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.geometry.pencil import is_box
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.effects import Place, Story, Turn
from boardpress.rules.model import Move, Outcome, Position, Setup, Supply, next_position
from boardpress.rules.tables import Placements

LINE = "N"


class Boxes(Rules):
    """Position.pieces is Light's boxes, Dark's boxes and the lines."""

    boards = ("dots",)
    symbols = "WB" + LINE
    pencil = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self.sides = {
            n: mask(
                board.at[site.coord[0] + x, site.coord[1] + y] for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))
            )
            for n, site in enumerate(board.sites)
            if is_box(site)
        }
        self.boxes = mask(self.sides)
        self.playable = board.present & ~self.boxes
        self.beside = {
            line: [(1 << box, sides) for box, sides in self.sides.items() if sides >> line & 1]
            for line in bits(self.playable)
        }
        self._placements = Placements(board)

    def with_sides(self, position: Position, line: int, count: int) -> int:
        """The boxes beside a line that have so many sides once it is drawn."""
        lines = position.pieces[2] | 1 << line
        return sum(box for box, sides in self.beside[line] if (lines & sides).bit_count() == count)

    def moves(self, position: Position) -> Sequence[Move]:
        return self._placements.on(self.playable & ~position.pieces[2])

    def play(self, position: Position, move: Move) -> Position:
        (light, dark, lines), turn, _ = position
        won = self.with_sides(position, move.path[0], 4)
        boxes = (light, dark | won) if turn else (light | won, dark)
        return next_position(((*boxes, lines | 1 << move.path[0]), turn if won else 1 - turn, ()))

    def outcome(self, position: Position) -> Outcome | None:
        return (
            None if self.playable & ~position.pieces[2] else self.leader(self.counts(position), "most boxes")
        )

    def describe(self, position: Position, move: Move) -> Story:
        won = bits(self.with_sides(position, move.path[0], 4))
        return Story([Place(move.path[0], LINE), *(Turn(box, self.symbols[position.turn]) for box in won)])

    def attempt(self, position: Position, sites: Line) -> Story:
        """A line on a box's own site runs across it."""
        return Story([Place(sites[0], LINE)])

    def choose(self, position: Position, moves: Sequence[Move], rng: Random) -> Move:
        """Plays as a child does: it takes a box, and gives none away.

        Random play leaves no position worth a puzzle.
        """
        closing = [move for move in self.closing(position) if move in moves]
        return rng.choice(closing or self.safe(position, moves) or moves)

    def closing(self, position: Position) -> list[Move]:
        """Returns the moves that win a box."""
        return [move for move in self.moves(position) if self.with_sides(position, move.path[0], 4)]

    def safe(self, position: Position, moves: Sequence[Move]) -> list[Move]:
        return [move for move in moves if not self.with_sides(position, move.path[0], 3)]

    def look(self, symbol: str) -> str:
        return "stick" if symbol == LINE else super().look(symbol)

    def faults(self, position: Position) -> Iterator[Message]:
        light, dark, lines = position.pieces
        closed = mask(box for box, sides in self.sides.items() if lines & sides == sides)
        wrong = {
            "boxes.no-line": lines & ~self.playable,
            "boxes.no-box": (light | dark) & ~self.boxes,
            "boxes.still-open": (light | dark) & self.boxes & ~closed,
            "boxes.no-owner": closed & ~(light | dark),
        }
        for key, sites in wrong.items():
            yield from (Message(key, site=name) for name in self.board.names(sites))

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        if len(self.sides) < 2:
            yield Message("boxes.too-few")

    def has_pieces_for(self, position: Position) -> bool:
        return True

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        other = 1 - before.turn
        drawn = after.pieces[2].bit_count() - before.pieces[2].bit_count()
        return drawn == 1 and after.pieces[other] == before.pieces[other]

    def supply(self) -> list[Supply]:
        """These pieces are for those who play without pencils."""
        return [Supply("stick", self.playable.bit_count()), Supply("light", len(self.sides), "dark")]
