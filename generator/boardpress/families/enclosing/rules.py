"""Place a stone. Whoever leaves an enemy group without an empty neighbour wins; it stays in the position.

Nobody may leave an own group without one, unless that move wins. Nobody passes: a side with no move loses.
"""

from collections.abc import Sequence

from boardpress.geometry.board import Board, bits, mask
from boardpress.rules.base import Placing
from boardpress.rules.effects import Catch, Place, Story
from boardpress.rules.model import Move, Outcome, Position, Setup, next_position
from boardpress.rules.tables import Placements


class Enclosing(Placing):
    boards = ("grid",)
    allows_holes = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._width = len(board.rows[0])
        self._not_first, self._not_last = (~mask(row[end] for row in board.rows) for end in (0, -1))
        self._placements = Placements(board)

    def around(self, sites: int) -> int:
        """Every neighbour of these sites, and some bits that are no sites."""
        sideways = (sites & self._not_last) << 1 | (sites & self._not_first) >> 1
        return sideways | sites << self._width | sites >> self._width

    def joined(self, seeds: int, stones: int) -> int:
        """The groups of `stones` that hold any of the seeds."""
        reached = new = seeds & stones
        while new := self.around(new) & stones & ~reached:
            reached |= new
        return reached

    def caught(self, stones: int, free: int) -> int:
        """Returns the stones whose group has no empty neighbour."""
        return stones & ~self.joined(self.around(free), stones)

    def moves(self, position: Position) -> Sequence[Move]:
        own, enemy = position.pieces[position.turn], position.pieces[1 - position.turn]
        allowed = free = self.free(position)
        if self.caught(own, free) or self.caught(enemy, free):
            return ()
        for site in bits(free & ~self.around(free)):  # elsewhere a stone has an empty neighbour itself
            stone = 1 << site
            if self.caught(own | stone, free ^ stone) and not self.caught(enemy, free ^ stone):
                allowed ^= stone
        return self._placements.on(allowed)

    def play(self, position: Position, move: Move) -> Position:
        (light, dark), turn, _ = position
        stone = 1 << move.path[0]
        return next_position(((light, dark | stone) if turn else (light | stone, dark), 1 - turn, ()))

    def outcome(self, position: Position) -> Outcome | None:
        for loser in (position.turn, 1 - position.turn):
            if self.caught(position.pieces[loser], self.free(position)):
                return Outcome(self.players[1 - loser], "caught")
        return None if self.moves(position) else Outcome(self.players[1 - position.turn], "no move")

    def describe(self, position: Position, move: Move) -> Story:
        after = self.play(position, move)
        caught = self.caught(after.pieces[after.turn], self.free(after))
        return Story([Place(move.path[0], self.symbols[position.turn]), *map(Catch, bits(caught))])
