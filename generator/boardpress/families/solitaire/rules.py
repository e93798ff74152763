"""One player jumps and removes pieces, one jump to a move. With no jump left, a single piece has won."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardpress.geometry.board import Board, bits, mask
from boardpress.geometry.outline import OTHER_BOARDS
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Outcome, Position, Setup
from boardpress.rules.tables import board_facts

MOST_TRIED = 1500  # positions, in the search for a solution


class Solitaire(Rules):
    boards = OTHER_BOARDS
    allows_holes = True
    players = ("W",)
    symbols = "W"

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        ways = [(site, *ray[:2]) for site in bits(self.playable) for ray in board.rays[site].values()]
        # The three sites of each jump, the two of them that must hold a piece, and the move.
        self.jumps = [
            (mask(way), mask(way[:2]), Move(way[::2], 1 << way[1]))
            for way in ways
            if len(way) == 3 and not mask(way) & self.holes
        ]
        self._colourings = list(self._three_colourings())

    def _three_colourings(self) -> Iterator[list[int]]:
        """The stripes of three colours in which every jump has one site of each."""
        for across, down in ((1, 0), (0, 1), (1, 1), (1, -1)):
            colours = [(across * x + down * y) % 3 for x, y in (site.coord for site in self.board.sites)]
            if all(len({colours[site] for site in bits(sites)}) == 3 for sites, _, _ in self.jumps):
                yield colours

    def moves(self, position: Position) -> Sequence[Move]:
        (pieces,) = position.pieces
        return [move for sites, filled, move in self.jumps if pieces & sites == filled]

    def play(self, position: Position, move: Move) -> Position:
        return Position((position.pieces[0] ^ mask(move.path) ^ move.taken,), 0)

    def outcome(self, position: Position) -> Outcome | None:
        if self.moves(position):
            return None
        return Outcome("W", "one left") if self.counts(position) == (1,) else Outcome(None, "no move")

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        return self.counts(after)[0] == self.counts(before)[0] - 1

    def look(self, symbol: str) -> str:
        return "dark"  # which shows best

    def side(self, player: int) -> Message:
        return Message("solitaire.player")

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        if (
            self._invariant(self.start.pieces[0])
            not in {self._invariant(1 << site) for site in bits(self.playable)}
            or self._has_no_solution()
        ):
            yield Message("solitaire.unsolvable")

    def _has_no_solution(self) -> bool:
        """Tells whether every way to play has been tried in vain.

        A large game gets the benefit of the doubt.
        """
        seen, waiting = {self.start}, [self.start]
        while waiting and len(seen) < MOST_TRIED:
            position = waiting.pop()
            if self.counts(position) == (1,):
                return False
            new = {self.play(position, move) for move in self.moves(position)} - seen
            seen |= new
            waiting += sorted(new)
        return not waiting

    def _invariant(self, pieces: int) -> tuple[int, ...]:
        """What no jump changes.

        Colour the sites so that any three in a row differ. A jump changes the count of each colour by one,
        so two counts that are both even or both odd stay alike.
        """
        colourings = (Counter(colours[site] for site in bits(pieces)) for colours in self._colourings)
        return tuple((counts[0] + counts[colour]) % 2 for counts in colourings for colour in (1, 2))

    def facts(self) -> dict[str, object]:
        return board_facts(self.board) | {"many": self.counts(self.start)[0] > 20}
