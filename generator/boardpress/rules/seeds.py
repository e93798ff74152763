"""What the games of pits and seeds share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.effects import Sow, Story
from boardpress.rules.features import Features, Label
from boardpress.rules.model import Move, Outcome, Position, Setup, Supply
from boardpress.scene import Box

FIELD = 17  # bits for a site; the largest board's seeds need 16
FULL = (1 << FIELD) - 1


class Seeded(Rules):
    """Position.pieces is one number with a field for each site, so that a sowing is one addition."""

    players = ("S", "N")

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self.pits = pits = board.size[0]
        self.stores = (pits, 2 * pits + 1)
        self._rows = [row[:-1] for row in board.rows]
        self._row_fields = [
            _packed(FULL * (site in row) for site in range(len(board.sites))) for row in self._rows
        ]
        # Adding this sets the top bit of every field that is not 0.
        self._carry = _packed([FULL >> 1] * len(board.sites))
        self._top_bits = [fields & ~self._carry for fields in self._row_fields]
        self._choices = lru_cache(4096)(self._filled_pits)
        self._sowings = lru_cache(4096)(self._sowing)

    @abstractmethod
    def sown(self, pit: int, count: int) -> list[int]:
        """The sites that get a seed, in order."""

    @abstractmethod
    def store_name(self, player: int) -> Message:
        """What the board page writes beside that player's store."""

    def seeds(self, position: Position) -> list[int]:
        """Returns how many seeds lie on each site."""
        return [position.pieces[0] >> site * FIELD & FULL for site in range(len(self.board.sites))]

    def _filled_pits(self, top_bits: int) -> tuple[Move, ...]:
        return tuple(Move((bit // FIELD,)) for bit in bits(top_bits))

    def _sowing(self, pit: int, count: int) -> tuple[int, int]:
        """What a sowing adds to the packed seeds, and where it ends."""
        sown = self.sown(pit, count)
        return sum(1 << site * FIELD for site in sown) - (count << pit * FIELD), sown[-1]

    def _swept(self, seeds: int) -> int:
        """Returns the packed seeds after each side has put its own row into its store."""
        south, north = self._totals(seeds)
        return south << self.stores[0] * FIELD | north << self.stores[1] * FIELD

    def attempt(self, position: Position, sites: Line) -> Story:
        return Story(Sow(pit, tuple(self.sown(pit, self.seeds(position)[pit]))) for pit in sites)

    def outcome(self, position: Position) -> Outcome | None:
        return None if self.moves(position) else self.leader(self.counts(position), "most seeds")

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        return Position((_packed(map(int, cells)),), turn)

    def occupants(self, position: Position) -> dict[int, str]:
        return {site: str(count) for site, count in enumerate(self.seeds(position)) if count}

    def cells(self, position: Position) -> list[str]:
        return [str(count) for count in self.seeds(position)]

    def counts(self, position: Position) -> tuple[int, ...]:
        return self._totals(position.pieces[0])

    def _totals(self, seeds: int) -> tuple[int, int]:
        # The fields of a number add up to its remainder by FULL, as decimal digits do by 9.
        north = seeds >> (self.pits + 1) * FIELD
        return (seeds - north) % FULL, north % FULL

    def owned(self, position: Position, player: int) -> int:
        """The pits of that player's row that have seeds."""
        seeds = self.seeds(position)
        return mask(pit for pit in self._rows[player] if seeds[pit])

    def look(self, symbol: str) -> str:
        return "seed"

    def image(self, position: Position, motion: Line, shift: int) -> Position:
        seeds = (count for _, count in sorted(zip(motion, self.seeds(position))))
        return Position((_packed(seeds),), (position.turn + shift) % 2)

    def faults(self, position: Position) -> Iterator[Message]:
        return iter(())

    def material(self, position: Position) -> tuple[int, ...]:
        return (sum(self.counts(position)),)

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        was, now = self.seeds(before), self.seeds(after)
        return sum(now) == sum(was) and all(now[store] >= was[store] for store in self.stores)

    def supply(self) -> list[Supply]:
        return [Supply("seed", sum(self.seeds(self.start)))]

    def facts(self) -> dict[str, object]:
        seeds = self.seeds(self.start)
        in_pits = {seeds[pit] for row in self._rows for pit in row}
        even = len(in_pits) == 1 and not any(seeds[store] for store in self.stores)
        return {
            "each": in_pits.pop() if even else 0,
            "lap": 2 * self.pits + 1,
            "majority": sum(seeds) // 2 + 1,
        }

    def features(self, board: Board) -> Features:
        box = Box.around(point for site in board.sites for point in site.outline)
        labels = []
        for player, (x, y, sign) in enumerate(((box.right, box.bottom, 1), (box.left, box.top, -1))):
            labels.append(Label(self.store_name(player), (x, y + sign * 0.06), (-sign, sign), far=sign < 0))
        return replace(super().features(board), labels=tuple(labels))

    def winnings(self, before: Position, move: Move) -> int:
        """How many seeds a move brings into the own store."""
        store = self.stores[before.turn]
        return self.seeds(self.play(before, move))[store] - self.seeds(before)[store]


def _packed(counts: Iterable[int]) -> int:
    return sum(count << site * FIELD for site, count in enumerate(counts))
