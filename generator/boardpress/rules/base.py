"""What the families share: the interface, and the defaults for two colours on a board."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import ClassVar

from boardpress.errors import Message
from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.rules.model import Choice, Move, Outcome, Position, Setup, Supply, next_position

EMPTY = "."
HOLE = "#"
QUIET_MOVES = 50  # each, before a game that can cycle is stopped
CHAIN_LIMIT = 20_000  # chains of captures in one position


class Rules(ABC):
    family: ClassVar[str]
    group: ClassVar[str]  # the heading that it is listed under
    boards: ClassVar[tuple[str, ...]] = ("square",)
    choices: ClassVar[Mapping[str, Choice]] = {}
    special_sites: ClassVar[tuple[str, ...]] = ()
    allows_holes: ClassVar[bool] = False
    first_rank_on_top: ClassVar[bool] = False
    can_cycle: ClassVar[bool] = False

    players: tuple[str, ...] = ("W", "B")
    symbols: str = "WB"  # of the masks in Position.pieces; the players' come first, in their order

    def __init__(self, board: Board, setup: Setup) -> None:
        self.board = board
        self.options = {**{name: choice.default for name, choice in self.choices.items()}, **setup.options}
        self.special = setup.sites
        self.holes = mask(n for n, cell in enumerate(setup.cells) if cell == HOLE)
        self.playable = board.regions.get("dark", board.everywhere) & ~self.holes
        self.start = self.position(setup.cells, self.players.index(setup.first))

    @classmethod
    def alphabet(cls, board: Board) -> str:
        """The symbols that pieces can have on this board."""
        return cls.symbols

    @classmethod
    def seats(cls, cells: Sequence[str]) -> tuple[str, ...]:
        """The players of a game that starts like this."""
        return cls.players

    # Playing

    @abstractmethod
    def moves(self, position: Position) -> Sequence[Move]: ...

    @abstractmethod
    def play(self, position: Position, move: Move) -> Position: ...

    @abstractmethod
    def outcome(self, position: Position) -> Outcome | None: ...

    def notation(self, move: Move) -> str:
        names = [self.board.sites[site].name for site in move.path]
        return ("x" if move.taken else "-").join(names) or "pass"

    def ends_notation(self, move: Move) -> str:
        """For families in which a move counts once per start and end."""
        return Rules.notation(self, move._replace(path=move.path[:1] + move.path[-1:]))

    # Positions

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        return Position(tuple(mask(n for n, c in enumerate(cells) if c == s) for s in self.symbols), turn)

    def occupants(self, position: Position) -> dict[int, str]:
        return {site: symbol for symbol, sites in zip(self.symbols, position.pieces) for site in bits(sites)}

    def cells(self, position: Position) -> list[str]:
        standing = self.occupants(position)
        return [standing.get(n, HOLE if self.holes >> n & 1 else EMPTY) for n in range(len(self.board.sites))]

    def hand(self, position: Position) -> tuple[int, ...]:
        """The pieces in hand, where the position text has to state them."""
        return ()

    def owned(self, position: Position, player: int) -> int:
        return position.pieces[player]

    def counts(self, position: Position) -> tuple[int, ...]:
        """How many pieces each player has on the board."""
        return tuple(self.owned(position, player).bit_count() for player in range(len(self.players)))

    def look(self, symbol: str) -> str:
        """How a piece is drawn and named."""
        return {"W": "light", "B": "dark", "N": "neutral"}.get(symbol, symbol)

    def image(self, position: Position, motion: Line, shift: int) -> Position:
        """The position moved by a symmetry, with each piece handed `shift` players on."""
        seats = len(self.players)
        handed = {
            s: self.symbols[n - n % seats + (n + shift) % seats]
            for n, s in enumerate(self.symbols)
            if s != "N"
        }
        cells = [EMPTY] * len(motion)
        for site, symbol in self.occupants(position).items():
            cells[motion[site]] = handed.get(symbol, symbol)
        hand = self.hand(position)
        return self.position(cells, (position.turn + shift) % seats, hand[-shift:] + hand[:-shift] or None)

    # Checks

    def faults(self, position: Position) -> Iterator[Message]:
        """Why this is no position of the game."""
        for name in self.board.names(sum(position.pieces) & ~self.playable):
            yield Message("unplayable-site", site=name)

    def start_faults(self) -> Iterator[Message]:
        return self.faults(self.start)

    @abstractmethod
    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        """Whether the pieces add up after a move."""

    # What the page and the playouts need to know

    def supply(self) -> list[Supply]:
        """All the pieces that a game can need."""
        return [Supply(self.look(s), n) for s, n in zip(self.symbols, self.counts(self.start))]

    def facts(self) -> dict[str, object]:
        """What the rule text needs beyond the options."""
        return {}

    def winnings(self, before: Position, move: Move) -> int:
        """How many pieces a move takes or turns."""
        other = 1 - before.turn
        return self.counts(before)[other] - self.counts(self.play(before, move))[other]

    def choose(self, position: Position, moves: Sequence[Move], rng: Random) -> Move:
        """The move that a playout makes."""
        return rng.choice(moves)

    def stopped(self, position: Position, reason: str) -> Outcome:
        """The result when a rule against endless games stops play."""
        return Outcome(None, reason)

    def leader(self, scores: Sequence[int], reason: str) -> Outcome:
        best = max(scores)
        return Outcome(self.players[scores.index(best)] if scores.count(best) == 1 else None, reason)


class Capturing(Rules):
    """Two sides take pieces off the board; a side with no piece or no move loses."""

    group = "capturing"
    can_cycle = True

    def play(self, position: Position, move: Move) -> Position:
        (light, dark), turn, _ = position
        path, taken, _ = move
        moved = 1 << path[0] ^ 1 << path[-1]
        pieces = (light ^ taken, dark ^ moved) if turn else (light ^ moved, dark ^ taken)
        return next_position((pieces, 1 - turn, ()))

    def outcome(self, position: Position) -> Outcome | None:
        if self.moves(position):
            return None
        turn = position.turn
        for loser in (turn, 1 - turn):
            if not self.owned(position, loser):
                return Outcome(self.players[1 - loser], "no pieces")
        return Outcome(self.players[1 - turn], "no move")

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        mover, other = before.turn, 1 - before.turn
        was, now = self.counts(before), self.counts(after)
        placed = len(move.path) == 1
        return now[mover] == was[mover] + placed and now[other] == was[other] - move.taken.bit_count()


class Turning(Rules):
    """Two-sided pieces that are turned over and never leave the board."""

    allows_holes = True

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        was, now = self.counts(before), self.counts(after)
        return sum(now) == sum(was) + (len(move.path) == 1) and now[before.turn] >= was[before.turn]

    def supply(self) -> list[Supply]:
        return [Supply("light", self.playable.bit_count(), "dark")]

    def stopped(self, position: Position, reason: str) -> Outcome:
        return self.leader(self.counts(position), reason)
