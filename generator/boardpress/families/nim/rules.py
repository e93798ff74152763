"""Take sticks from one row: any number, or up to `most`. Whoever takes the last one loses, or wins.

Only their number counts, so a row always loses its sticks from the right.
"""

from collections.abc import Sequence
from functools import reduce
from operator import xor

from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.effects import Remove, Story
from boardpress.rules.model import NONE, Choice, Move, Outcome, Position, Setup, Supply, next_position


class Taking(Story):
    @property
    def path(self) -> Line:
        """The player points at each stick that goes."""
        return tuple(stick.site for stick in self.of(Remove))


class Nim(Rules):
    """The players own nothing, so only the last of Position.pieces is ever filled."""

    boards = ("sticks",)
    choices = {"last": Choice("loses", ("loses", "wins")), "most": Choice("", range(1, 21), "number")}
    symbols = "WBN"
    pencil = True

    def __init__(self, board: Board, setup: Setup) -> None:
        self._rows = [mask(row) for row in board.rows]
        super().__init__(board, setup)
        self.last_wins = self.options["last"] == "wins"
        self.has_rows = len(board.rows) > 1
        longest, limit = max(map(len, board.rows)), self.options["most"]
        self.most = longest if limit in ("", NONE) else min(int(limit), longest)
        self.is_limited = self.most < longest  # a limit that no row exceeds is none
        # For each row and each number left in it, the moves.
        self._takings = [
            [
                [Move((row[n],), mask(row[n:left])) for n in reversed(range(left)[-self.most :])]
                for left in range(len(row) + 1)
            ]
            for row in board.rows
        ]

    def parts_in_play(self) -> object:
        return self.last_wins, self.most

    def heaps(self, position: Position) -> list[int]:
        return [(position.pieces[2] & row).bit_count() for row in self._rows]

    def laid(self, heaps: Sequence[int], turn: int = 0) -> Position:
        return Position(
            (0, 0, mask(n for row, left in zip(self.board.rows, heaps) for n in row[:left])), turn
        )

    def is_lost(self, position: Position) -> bool:
        """Tells whether the side to move loses against the best play. This is Bouton's rule.

        Any move can be made up to one more than the most, so only what such rounds leave of a row counts.
        """
        rests = [heap % (self.most + 1) for heap in self.heaps(position)]
        return reduce(xor, rests) == (0 if self.last_wins or max(rests) > 1 else 1)

    def moves(self, position: Position) -> Sequence[Move]:
        return [move for takings, left in zip(self._takings, self.heaps(position)) for move in takings[left]]

    def play(self, position: Position, move: Move) -> Position:
        return next_position(((0, 0, position.pieces[2] ^ move.taken), 1 - position.turn, ()))

    def outcome(self, position: Position) -> Outcome | None:
        if position.pieces[2]:
            return None
        return Outcome(self.players[1 - position.turn if self.last_wins else position.turn], "last stick")

    def notation(self, move: Move) -> str:
        return f"{self.board.sites[move.path[0]].coord[1] + 1}:{move.taken.bit_count()}"

    def describe(self, position: Position, move: Move) -> Story:
        """A single row is counted off from its end."""
        return Taking(map(Remove, sorted(bits(move.taken), reverse=not self.has_rows)))

    def attempt(self, position: Position, sites: Line) -> Story:
        return Taking(map(Remove, sites))

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        return self.laid([sum(cells[n] == "N" for n in row) for row in self.board.rows], turn)

    def side(self, player: int) -> Message:
        """The players are numbered, since nobody has a colour."""
        return Message("nim.player", number=player + 1)

    def look(self, symbol: str) -> str:
        return "stick" if symbol == "N" else "face"

    def material(self, position: Position) -> tuple[int, ...]:
        return (position.pieces[2].bit_count(),)

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        changes = [was - now for was, now in zip(self.heaps(before), self.heaps(after)) if was != now]
        return changes == [move.taken.bit_count()]

    def supply(self) -> list[Supply]:
        return [Supply("stick", len(self.board.sites))]

    def facts(self) -> dict[str, object]:
        *others, last = self.heaps(self.start)
        fewer = ", ".join(map(str, range(1, self.most)))
        return {
            "wins": self.last_wins,
            "several": self.has_rows,
            "rows": Message("nim.rows", others=", ".join(map(str, others)), last=last) if others else last,
            "most": self.most,
            "round": self.most + 1,
            "amount": Message("nim.either" if self.most <= 3 else "nim.up-to", fewer=fewer, most=self.most),
            "limit": Message("nim.limit", most=self.most) if self.is_limited else "",
        }
