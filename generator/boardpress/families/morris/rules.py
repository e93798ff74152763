"""Place, then step. Closing a row of three takes one enemy piece, even if it closes two rows.

A piece in a mill is safe unless all are. A side with two pieces, those in hand included, has lost.
"""

from collections.abc import Iterator, Sequence

from boardpress.families.morris.moves import MoveTables
from boardpress.geometry.board import Board, Line, mask, rows_of, runs
from boardpress.geometry.outline import OTHER_BOARDS
from boardpress.messages import Message
from boardpress.rules.base import Capturing
from boardpress.rules.effects import Remove, Story
from boardpress.rules.model import Choice, Move, Outcome, Position, Setup, next_position
from boardpress.rules.tables import board_facts

MILL = 3


class Morris(Capturing):
    """Position.extra holds the hands."""

    boards = OTHER_BOARDS
    choices = {"in_hand": Choice(9, range(339)), "flying": Choice(True)}
    allows_holes = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self.lines = runs(board.lines, self.playable)
        self.mills = list(map(mask, rows_of(MILL, self.lines)))
        self._tables = MoveTables(board, self.mills)
        self._bits = [1 << site for site in range(len(board.sites))]
        self._flying = MILL if self.options["flying"] else 0

    def in_mills(self, pieces: int) -> int:
        return self._tables.in_mills(pieces)

    def moves(self, position: Position) -> Sequence[Move]:
        pieces, turn, hand = position
        own, enemy = pieces[turn], pieces[1 - turn]
        held, theirs = (hand[turn], hand[1 - turn]) if hand else (0, 0)
        count = own.bit_count()
        if count + held < MILL or enemy.bit_count() + theirs < MILL:
            return ()
        free = self.playable ^ own ^ enemy
        if held:
            return self._tables.places(own, enemy, free)
        return self._tables.steps(own, enemy, free, count == self._flying)

    def play(self, position: Position, move: Move) -> Position:
        (light, dark), turn, hand = position
        path, taken = move.path, move.taken
        moved = self._bits[path[0]]
        if len(path) > 1:
            moved |= self._bits[path[1]]
        else:
            hand = (hand[0], hand[1] - 1) if turn else (hand[0] - 1, hand[1])
        pieces = (light ^ taken, dark ^ moved) if turn else (light ^ moved, dark ^ taken)
        return next_position((pieces, 1 - turn, hand))

    def outcome(self, position: Position) -> Outcome | None:
        for loser in (position.turn, 1 - position.turn):
            if self.material(position)[loser] < MILL:
                return Outcome(self.players[1 - loser], "two left")
        return None if self.moves(position) else Outcome(self.players[1 - position.turn], "no move")

    def notation(self, move: Move) -> str:
        return "x".join([super().notation(Move(move.path)), *self.board.names(move.taken)])

    def attempt(self, position: Position, sites: Line) -> Story:
        """A last site with an enemy on it is the piece to take."""
        if len(sites) > 1 and position.pieces[1 - position.turn] >> sites[-1] & 1:
            return Story([*super().attempt(position, sites[:-1]), Remove(sites[-1])])
        return super().attempt(position, sites)

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        each = self.options["in_hand"]
        return super().position(cells, turn)._replace(extra=hand or ((each, each) if each else ()))

    def hand(self, position: Position) -> tuple[int, ...]:
        return position.extra

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        if not self.mills:
            yield Message("morris.no-mill")
        for player, count in enumerate(self.material(self.start)):
            if count < MILL:
                yield Message("morris.too-few", side=self.side(player))
        free = self.free(self.start).bit_count()
        if (placed := sum(self.start.extra)) and placed >= free:
            yield Message("too-many-in-hand", placed=placed, free=free)

    def facts(self) -> dict[str, object]:
        return board_facts(self.board) | {"hand": self.options["in_hand"], "placing": bool(self.start.extra)}
