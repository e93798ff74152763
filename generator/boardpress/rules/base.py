"""What the families share: the interface, and the defaults for two colours on a board."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import pairwise
from operator import add, le
from random import Random
from typing import ClassVar, Self

from boardpress.errors import InputError, WorkLimitError
from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.messages import Message
from boardpress.rules.effects import Crown, Effect, Place, Remove, Story, Travel, Turn
from boardpress.rules.features import Features, Label, Mark
from boardpress.rules.model import Choice, Move, Outcome, Position, Setup, Supply, next_position
from boardpress.rules.tables import spread

EMPTY = "."
HOLE = "#"
QUIET_MOVES = 50  # each, before a game that can cycle is stopped
CHAIN_LIMIT = 20_000  # chains of captures in one position


def holes_in(cells: Sequence[str]) -> int:
    return mask(site for site, cell in enumerate(cells) if cell == HOLE)


def too_many_chains() -> WorkLimitError:
    return WorkLimitError(Message("chain-limit", limit=CHAIN_LIMIT))


class Rules(ABC):
    boards: ClassVar[tuple[str, ...]]  # the shapes that it plays on
    choices: ClassVar[Mapping[str, Choice]] = {}
    special_sites: ClassVar[tuple[str, ...]] = ()
    allows_holes: ClassVar[bool] = False
    first_rank_on_top: ClassVar[bool] = False
    leader_wins_if_stopped: ClassVar[bool] = False  # otherwise a game that is stopped as endless is a draw

    can_cycle: bool = False  # so a position that comes up a third time stops play
    sides_differ: bool = False  # each has rules of its own, so they need not start alike
    pencil: bool = False  # nothing moves, so it can be played with pencils
    is_drawn: bool = False  # it is being played with pencils, so its pieces are marks
    players: tuple[str, ...] = ("W", "B")
    symbols: str = "WB"  # of the masks in Position.pieces; the players' come first, in their order
    # Each player's ways to win that no game was found for, and whether they are proved impossible.
    unreached: Mapping[tuple[int, str], bool] = {}

    def __init__(self, board: Board, setup: Setup) -> None:
        self.board = board
        self.setup = setup
        self._variants: dict[tuple[object, ...], Self] = {}
        self.options = {**{name: choice.default for name, choice in self.choices.items()}, **setup.options}
        self.holes = holes_in(setup.cells)
        self.playable = (board.dark or board.everywhere) & ~self.holes
        self.start = self.position(setup.cells, self.players.index(setup.first))

    @classmethod
    def alphabet(cls, board: Board) -> str:
        """The symbols that pieces can have on this board."""
        return cls.symbols

    @classmethod
    def seats(cls, cells: Sequence[str]) -> tuple[str, ...]:
        """The players of a game that starts like this."""
        return cls.players

    @classmethod
    def own_board(cls, board: Board) -> Board:
        """The board of a diagram, with the lines and names that this family gives it."""
        return board

    def check_options(self) -> None:  # noqa: B027 (most families have nothing to check)
        """Raises InputError for a file whose options cannot make a game."""

    def offers(self, key: str, value: bool | int | str) -> bool:
        """Whether an option can have this value here. A fault that moving a piece would mend is no bar."""
        try:
            faults = {
                fault.key
                for fault in self.variant(**{key: value}).start_faults()
                if "site" not in fault.facts
            }
        except InputError:
            return False
        return faults <= {fault.key for fault in self.start_faults()}

    def parts_in_play(self) -> object:
        """Returns the options that are in force, once each side's own have overridden the shared ones."""
        return self.options

    def sites_in_use(self) -> Sequence[str]:
        """Returns the keys of `special_sites` that mean something in this game."""
        return self.special_sites

    def variant(self, **options: object) -> Self:
        """The same game with other options. A claim uses it to show which rule forbids a move."""
        key = tuple(options.items())
        if key not in self._variants:
            setup = self.setup._replace(options={**self.setup.options, **options})
            self._variants[key] = type(self)(self.board, setup)
        return self._variants[key]

    def without(self, ways: Mapping[tuple[int, str], bool]) -> Self:
        """The same game, for claims that have to know which ways to win were not found."""
        rules = copy(self)
        rules.unreached = ways
        return rules

    def drawn(self) -> Self:
        """The same game, played with pencils."""
        rules = copy(self)
        rules.is_drawn = True
        return rules

    def can_win(self, way: str) -> bool:
        """Tells whether some player can win in that way, as far as is known."""
        return any((player, way) not in self.unreached for player in range(len(self.players)))

    def might_win(self, way: str) -> bool:
        """Tells whether a way to win is in doubt: no game was found that ends so, yet it is not ruled out."""
        proofs = (proved for (_, missed), proved in self.unreached.items() if missed == way)
        return not self.can_win(way) and not all(proofs)

    def obstacles(self, player: int) -> Iterable[Message]:
        """Returns the evident reasons why a player cannot win."""
        return ()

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
        """Names a move by its start and its end alone, for families in which its way does not count."""
        return Rules.notation(self, move._replace(path=move.path[:1] + move.path[-1:]))

    def describe(self, position: Position, move: Move) -> Story:
        """Tells what a legal move does."""
        if not move.path:
            return Story()
        before, after = self.occupants(position), self.occupants(self.play(position, move))
        start, end = move.path[0], move.path[-1]
        placed = len(move.path) == 1
        effects: list[Effect] = [Place(end, after[end])] if placed else [*self.legs(move.path)]
        effects += map(Remove, bits(move.taken))
        effects += (
            Turn(site, now) for site, now in after.items() if site != end and before.get(site, now) != now
        )
        if not placed and after[end] != before[start]:
            effects.append(Crown(end, after[end]))
        return Story(effects)

    def attempt(self, position: Position, sites: Line) -> Story:
        """Tells what a player who names these sites is trying to do, although it is no legal move."""
        return Story([Place(sites[0], self.symbols[position.turn])] if len(sites) == 1 else self.legs(sites))

    def legs(self, path: Line) -> list[Travel]:
        return [Travel(start, end, self.board.between(start, end) or ()) for start, end in pairwise(path)]

    def takings(self, position: Position, move: Move, legs: Sequence[Travel]) -> list[int]:
        """Returns what each leg takes.

        By default that is the pieces that it passes, and the last leg takes the rest.
        """
        left, takings = move.taken, []
        for leg in legs[:-1]:
            takings.append(left & mask(leg.via))
            left ^= takings[-1]
        return [*takings, left]

    def hops(self, position: Position, start: int, site: int) -> int:
        """Returns where the piece from `start` can hop next from `site`, if `moves` has one way per end."""
        return 0

    # Positions

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        return Position(tuple(mask(n for n, c in enumerate(cells) if c == s) for s in self.symbols), turn)

    def occupants(self, position: Position) -> dict[int, str]:
        return {site: symbol for symbol, sites in zip(self.symbols, position.pieces) for site in bits(sites)}

    def cells(self, position: Position) -> list[str]:
        standing = self.occupants(position)
        return [standing.get(n, HOLE if self.holes >> n & 1 else EMPTY) for n in range(len(self.board.sites))]

    def emptied(self, position: Position, *sites: int) -> Position:
        """The position without the pieces on these sites."""
        cells = [EMPTY if site in sites else cell for site, cell in enumerate(self.cells(position))]
        return self.position(cells, position.turn, self.hand(position) or None)

    def marked(self, player: int) -> Message:
        """Returns the words for the piece that a question is about."""
        return Message("common.marked")

    def hand(self, position: Position) -> tuple[int, ...]:
        """The pieces in hand, where the position text has to state them."""
        return ()

    def owned(self, position: Position, player: int) -> int:
        return position.pieces[player]

    def free(self, position: Position) -> int:
        """Returns the sites on which no piece stands."""
        return self.playable & ~sum(position.pieces)

    def counts(self, position: Position) -> tuple[int, ...]:
        """How many pieces each player has on the board."""
        return tuple(self.owned(position, player).bit_count() for player in range(len(self.players)))

    def look(self, symbol: str) -> str:
        """How a piece is drawn and named."""
        look = {"W": "light", "B": "dark", "N": "neutral"}.get(symbol, symbol)
        return f"{look}-mark" if self.is_drawn else look

    def look_of(self, player: int) -> str:
        return self.look(self.symbols[player])

    def side(self, player: int) -> Message:
        """What a player is called."""
        return Message(f"labels.{'marks' if self.is_drawn else 'sides'}.{self.players[player]}")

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
        """Yields the reasons why this is no position of the game."""
        for name in self.board.names(sum(position.pieces) & ~self.playable):
            yield Message("unplayable-site", site=name)

    def start_faults(self) -> Iterator[Message]:
        return self.faults(self.start)

    def has_pieces_for(self, position: Position) -> bool:
        """Whether the game's material is enough to set this up."""
        return all(map(le, self.material(position), self.material(self.start)))

    def keeps_start(self, position: Position) -> bool:
        """Tells whether all pieces of the start are still there, as they must be if nothing moves."""
        return not any(first & ~now for first, now in zip(self.start.pieces, position.pieces))

    def material(self, position: Position) -> tuple[int, ...]:
        """Counts what play never adds to.

        By default that is each player's pieces, on the board and in hand.
        """
        hand = self.hand(position) or [0] * len(self.players)
        return tuple(map(add, self.counts(position), hand))

    @abstractmethod
    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        """Whether the pieces add up after a move."""

    # What the page and the playouts need to know

    def supply(self) -> list[Supply]:
        """All the pieces that a game can need."""
        return [Supply(self.look(s), n) for s, n in zip(self.symbols, self.material(self.start))]

    def features(self, board: Board) -> Features:
        """What the game marks on its board, which may be drawn as points here."""
        start = sorted(self.occupants(self.start).items())
        marks = tuple(Mark(site, symbol, self.look(symbol)) for site, symbol in start)
        return Features(board, marks, self.holes & board.present)

    def seat_labels(self, board: Board) -> tuple[Label, ...]:
        """At each of two players' right hand, with an arrow that points forward."""
        box = board.bounds
        light, dark = (Message("labels.seat", side=self.side(player)) for player in (0, 1))
        return (
            Label(light, (box.right, box.bottom + 0.06), (-1, 1), self.look_of(0)),
            Label(dark, (box.left, box.top - 0.06), (1, -1), self.look_of(1), far=True),
        )

    def facts(self) -> dict[str, object]:
        """The numbers and flags that the family's sentences are filled with."""
        return {}

    def asides(self, position: Position) -> list[Message]:
        """Returns what a puzzle has to tell about a position, because its picture does not show it."""
        return []

    def scores(self, position: Position) -> Sequence[int]:
        """Returns each player's score. By default that is the number of pieces on the board."""
        return self.counts(position)

    def winning_chains(self, position: Position) -> list[Line]:
        """The rows of pieces that decide a finished game."""
        return []

    def winnings(self, before: Position, move: Move) -> int:
        """How many pieces a move takes or turns."""
        other = 1 - before.turn
        return self.counts(before)[other] - self.counts(self.play(before, move))[other]

    def choose(self, position: Position, moves: Sequence[Move], rng: Random) -> Move:
        """The move that a playout makes."""
        return rng.choice(moves)

    def rings_to(self, player: int, goal: int) -> list[int]:
        """Groups the sites by the moves that a piece needs from there to the goal: none, one and so on."""
        rings, left = [goal], self.playable & ~goal
        while ring := spread(rings[-1], self.origins(player)) & left:
            rings.append(ring)
            left ^= ring
        return rings

    def origins(self, player: int) -> Sequence[int]:
        """Returns, for each site, the sites from which a plain move leads there."""
        return self.board.neighbours

    def is_guided(self) -> bool:
        """Whether `choose` has a rule of thumb, as blind play would get nowhere."""
        return type(self).choose is not Rules.choose

    def gains(self, position: Position) -> tuple[int, ...]:
        """Returns the measures of progress. A move is quiet unless one of them reaches a new high.

        If there are none, quiet moves are not counted.
        """
        return ()

    def stopped(self, position: Position, reason: str) -> Outcome:
        """The result when a rule against endless games stops play."""
        return (
            self.leader(self.scores(position), reason)
            if self.leader_wins_if_stopped
            else Outcome(None, reason)
        )

    def leader(self, scores: Sequence[int], reason: str) -> Outcome:
        best = max(scores)
        return Outcome(self.players[scores.index(best)] if scores.count(best) == 1 else None, reason)


class Capturing(Rules):
    """Two sides take pieces off the board; a side with no piece or no move loses."""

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

    def gains(self, position: Position) -> tuple[int, ...]:
        return -sum(self.hand(position)), -sum(self.material(position))

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        mover, other = before.turn, 1 - before.turn
        was, now = self.counts(before), self.counts(after)
        placed = len(move.path) == 1
        return now[mover] == was[mover] + placed and now[other] == was[other] - move.taken.bit_count()


class WithKings(Capturing):
    """Position.pieces holds light men, dark men, light kings and dark kings."""

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self.far_rows = (mask(board.rows[0]), mask(board.rows[-1]))

    def owned(self, position: Position, player: int) -> int:
        return position.pieces[player] | position.pieces[player + 2]

    def look(self, symbol: str) -> str:
        return ("light", "dark", "light-king", "dark-king")[self.symbols.index(symbol)]


class Turning(Rules):
    """Two-sided pieces that are turned over and never leave the board."""

    allows_holes = True
    leader_wins_if_stopped = True

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        was, now = self.counts(before), self.counts(after)
        return sum(now) == sum(was) + (len(move.path) == 1) and now[before.turn] >= was[before.turn]

    def has_pieces_for(self, position: Position) -> bool:
        return True

    def gains(self, position: Position) -> tuple[int, ...]:
        return (sum(position.pieces).bit_count(),) if self.can_cycle else ()

    def supply(self) -> list[Supply]:
        return [Supply("light", self.playable.bit_count(), "dark")]


class Placing(Rules):
    """Two sides take turns to add a piece, which then stays where it is."""

    pencil = True

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        grown = [now ^ was for was, now in zip(before.pieces, after.pieces)]
        return grown[before.turn] == 1 << move.path[0] and not grown[1 - before.turn]

    def has_pieces_for(self, position: Position) -> bool:
        return all(count <= supply.number for count, supply in zip(self.counts(position), self.supply()))

    def supply(self) -> list[Supply]:
        """There are enough pieces to fill the board."""
        free = self.free(self.start).bit_count()
        return [
            Supply(self.look(symbol), count + (free + (player == self.start.turn)) // 2)
            for player, (symbol, count) in enumerate(zip(self.symbols, self.counts(self.start)))
        ]
