"""State here the decisions that the rules leave open."""

from collections.abc import Sequence

from boardpress.geometry.board import bits
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Outcome, Position, Supply


class Filling(Rules):
    """Rules has defaults for the rest: notation, effects, marks on the board, endless games."""

    boards = ("square",)

    def moves(self, position: Position) -> Sequence[Move]:
        return [Move((site,)) for site in bits(self.free(position))]

    def play(self, position: Position, move: Move) -> Position:
        pieces = list(position.pieces)
        pieces[position.turn] |= 1 << move.path[0]
        return Position(tuple(pieces), 1 - position.turn)

    def outcome(self, position: Position) -> Outcome | None:
        return None if self.moves(position) else Outcome(self.players[1 - position.turn], "no move")

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        return sum(self.counts(after)) == sum(self.counts(before)) + 1

    def has_pieces_for(self, position: Position) -> bool:
        return True

    def supply(self) -> list[Supply]:
        return [Supply(self.look(symbol), (self.playable.bit_count() + 1) // 2) for symbol in self.symbols]
