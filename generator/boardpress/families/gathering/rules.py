"""If a move connects both sides the mover wins; a side that cannot move loses. A hole ends a line."""

from collections.abc import Sequence

from boardpress.families.gathering.moves import tables_for
from boardpress.geometry.board import Board, mask, runs
from boardpress.geometry.outline import OTHER_BOARDS
from boardpress.rules.base import Capturing, holes_in
from boardpress.rules.model import Move, Outcome, Position, Setup, next_position
from boardpress.rules.tables import board_facts, flood


class Gathering(Capturing):
    """Position.extra holds each side's view of the lines, which follows from the pieces."""

    boards = ("square", *OTHER_BOARDS)
    allows_holes = True

    def __init__(self, board: Board, setup: Setup) -> None:
        self.lines = runs(board.lines, (board.dark or board.everywhere) & ~holes_in(setup.cells))
        self._tables = tables_for(self.lines, len(board.sites))
        super().__init__(board, setup)
        self._neighbours = board.neighbours
        self._width = board.size[0]
        self._has_right = mask(site for row in board.rows for site in row[:-1])
        # The shifts need rows of one length, with every neighbour in the next row or column.
        self._shifts = not (board.by_rows or board.is_sparse)
        # Both sides are tested at once: the enemy lies above the mover, beyond an empty row.
        self._above = len(board.sites) + self._width
        self._has_right |= self._has_right << self._above

    def _united(self, own: int) -> bool:
        return flood(own & -own, own, self._neighbours) == own

    def moves(self, position: Position) -> Sequence[Move]:
        pieces, turn, views = position
        own, enemy = pieces[turn], pieces[1 - turn]
        alone = 0
        if self._shifts:  # nearly always some piece stands alone, which these show sooner than a search
            both = own | enemy << self._above
            beside = (both & self._has_right) << 1 | both >> 1 & self._has_right
            row = both | beside
            alone = both ^ both & (beside | row << self._width | row >> self._width)
        if not (alone & own and own.bit_count() > 1) and self._united(own):
            return ()
        if not (alone >> self._above and enemy.bit_count() > 1) and self._united(enemy):
            return ()
        return self._tables.moves(views[turn])

    def play(self, position: Position, move: Move) -> Position:
        pieces, turn, views = position
        (start, end), taken, _ = move
        as_own, as_enemy = self._tables.own, self._tables.enemy
        own, enemy = pieces[turn] ^ (1 << start | 1 << end), pieces[1 - turn]
        mine = views[turn] + (as_own[end] - as_own[start])
        theirs = views[1 - turn] + (as_enemy[end] - as_enemy[start])
        if taken:
            enemy, mine, theirs = enemy ^ taken, mine - as_enemy[end], theirs - as_own[end]
        if turn:
            return next_position(((enemy, own), 0, (theirs, mine)))
        return next_position(((own, enemy), 1, (mine, theirs)))

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        light, dark = pieces = super().position(cells, turn).pieces
        return Position(pieces, turn, (self._tables.view(light, dark), self._tables.view(dark, light)))

    def outcome(self, position: Position) -> Outcome | None:
        for player in (1 - position.turn, position.turn):
            if position.pieces[player] and self._united(position.pieces[player]):
                return Outcome(self.players[player], "connection")
        return super().outcome(position)

    def facts(self) -> dict[str, object]:
        return board_facts(self.board)
