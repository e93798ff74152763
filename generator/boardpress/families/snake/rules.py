"""Pile up a triangle, then measure the longest path of each colour."""

from collections.abc import Iterator, Sequence

from boardpress.errors import WorkLimitError
from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.model import Choice, Move, Outcome, Position, Setup, Supply
from boardpress.rules.tables import flood

SEARCH_LIMIT = 200_000  # partial snakes; twelve pieces have at most 24,576


class Snake(Rules):
    boards = ("hex-triangle",)
    pencil = True
    choices = {"own_pieces": Choice(12, range(1, 339)), "neutral_pieces": Choice(6, range(339))}
    symbols = "WBN"

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self.supports = [mask(ray[0] for (_, dy), ray in rays.items() if dy > 0) for rays in board.rays]

    def in_hand(self, position: Position, player: int) -> tuple[int, int]:
        """Counts a player's own and neutral pieces in hand.

        They follow from the board, since the sides take turns.
        """
        placed = sum(position.pieces).bit_count() - sum(self.start.pieces).bit_count()
        own = self.counts(position)[player] - self.counts(self.start)[player]
        neutral = (placed + (player != position.turn)) // 2 - own
        return self.options["own_pieces"] - own, self.options["neutral_pieces"] - neutral

    def moves(self, position: Position) -> Sequence[Move]:
        free = self.free(position)
        kinds = [tag for tag, left in zip(("", "N"), self.in_hand(position, position.turn)) if left > 0]
        return [
            Move((site,), 0, tag) for site in bits(free) if not self.supports[site] & free for tag in kinds
        ]

    def play(self, position: Position, move: Move) -> Position:
        pieces = list(position.pieces)
        pieces[2 if move.tags else position.turn] |= 1 << move.path[0]
        return Position(tuple(pieces), 1 - position.turn)

    def outcome(self, position: Position) -> Outcome | None:
        if self.moves(position):
            return None
        return self.leader(self.scores(position), "longest snake")

    def scores(self, position: Position) -> Sequence[int]:
        return [len(self.longest(own)) for own in position.pieces[:2]]

    def winning_chains(self, position: Position) -> list[Line]:
        return [self.longest(own) for own in position.pieces[:2] if own]

    def has_pieces_for(self, position: Position) -> bool:
        return self.keeps_start(position)  # `faults` has counted them

    def facts(self) -> dict[str, object]:
        own, neutral = self.in_hand(self.start, 0)
        return {"own": own, "neutral": neutral}

    def asides(self, position: Position) -> list[Message]:
        hands = (self.in_hand(position, player) for player in (0, 1))
        return [
            Message("snake.hand", side=self.side(n), own=own, neutral=neutral)
            for n, (own, neutral) in enumerate(hands)
        ]

    def notation(self, move: Move) -> str:
        return super().notation(move) + move.tags

    def longest(self, own: int) -> Line:
        """The longest path through touching pieces that uses none twice."""
        neighbours = self.board.neighbours
        best: Line = ()
        seen: set[tuple[int, int]] = set()
        for first in bits(own):
            most = flood(1 << first, own, neighbours).bit_count()
            stack: list[tuple[Line, int]] = [((first,), 1 << first)]
            while stack and len(best) < most:
                path, used = stack.pop()
                best = max(best, path, key=len)
                for site in bits(neighbours[path[-1]] & own & ~used):
                    if (used, site) not in seen:
                        seen.add((used, site))
                        stack.append(((*path, site), used | 1 << site))
                if len(seen) > SEARCH_LIMIT:
                    raise WorkLimitError(Message("snake.limit", limit=SEARCH_LIMIT))
        return best

    def faults(self, position: Position) -> Iterator[Message]:
        used = sum(position.pieces)
        for site in bits(used):
            if self.supports[site] & ~used:
                yield Message("snake.unsupported", site=self.board.sites[site].name)
        if any(left < 0 for player in (0, 1) for left in self.in_hand(position, player)):
            yield Message("snake.too-many-placed")

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        free = self.free(self.start).bit_count()
        each = sum(self.in_hand(self.start, 0))
        if 2 * each < free:
            yield Message("snake.too-few-in-hand", free=free, each=each)

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        return sum(after.pieces) == sum(before.pieces) + (1 << move.path[0])

    def supply(self) -> list[Supply]:
        own, neutral = self.in_hand(self.start, 0)
        numbers = [
            sites.bit_count() + more for sites, more in zip(self.start.pieces, (own, own, 2 * neutral))
        ]
        return [Supply(self.look(symbol), number) for symbol, number in zip(self.symbols, numbers) if number]
