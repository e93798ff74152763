"""Mancala and Kalah.

A sowing that laps the board also sows the pit that it came from. When a row is empty, each side
stores what is left on its own row.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import cycle, islice

from boardpress.errors import Message
from boardpress.geometry.board import Board, Line, bits
from boardpress.rules.base import Rules
from boardpress.rules.model import Choice, Move, Outcome, Position, Setup, Supply, next_position

FIELD = 17  # bits for a site; the largest board's seeds need 16
FULL = (1 << FIELD) - 1


class Sowing(Rules):
    """Position.pieces is one number with a field for each site, so that a sowing is one addition."""

    family = "sowing"
    group = "sowing"
    boards = ("pits",)
    choices = {"empty_capture": Choice(True), "extra_turn": Choice(True)}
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
        self._empty_capture = self.options["empty_capture"]
        self._extra_turn = self.options["extra_turn"]

    def seeds(self, position: Position) -> list[int]:
        """How many lie on each site."""
        return [position.pieces[0] >> site * FIELD & FULL for site in range(len(self.board.sites))]

    def _filled_pits(self, top_bits: int) -> tuple[Move, ...]:
        return tuple(Move((bit // FIELD,)) for bit in bits(top_bits))

    def moves(self, position: Position) -> Sequence[Move]:
        (seeds,), turn, _ = position
        return (
            self._choices(seeds + self._carry & self._top_bits[turn])
            if seeds & self._row_fields[1 - turn]
            else ()
        )

    def sown(self, pit: int, count: int) -> list[int]:
        """The sites that get a seed, in order."""
        sites, skipped = range(len(self.board.sites)), self.stores[pit < self.pits]
        return list(
            islice(cycle(site for site in (*sites[pit + 1 :], *sites[: pit + 1]) if site != skipped), count)
        )

    def _sowing(self, pit: int, count: int) -> tuple[int, int]:
        """What a sowing adds to the packed seeds, and where it ends."""
        sown = self.sown(pit, count)
        return sum(1 << site * FIELD for site in sown) - (count << pit * FIELD), sown[-1]

    def _harvest(self, seeds: int, last: int, turn: int) -> tuple[int, ...]:
        """The two pits that are captured when the last seed has fallen, if any."""
        if last in self._rows[turn] and seeds >> last * FIELD & FULL == 1:
            opposite = 2 * self.pits - last
            if self._empty_capture or seeds >> opposite * FIELD & FULL:
                return last, opposite
        return ()

    def harvested(self, position: Position, move: Move) -> tuple[int, ...]:
        change, last = self._sowings(move.path[0], self.seeds(position)[move.path[0]])
        return self._harvest(position.pieces[0] + change, last, position.turn)

    def play(self, position: Position, move: Move) -> Position:
        (seeds,), turn, _ = position
        pit, store = move.path[0], self.stores[turn]
        change, last = self._sowings(pit, seeds >> pit * FIELD & FULL)
        seeds += change
        for site in self._harvest(seeds, last, turn):
            count = seeds >> site * FIELD & FULL
            seeds += (count << store * FIELD) - (count << site * FIELD)
        if not (seeds & self._row_fields[0] and seeds & self._row_fields[1]):
            south, north = self.counts(Position((seeds,), turn))
            seeds = south << self.stores[0] * FIELD | north << self.stores[1] * FIELD
        return next_position(((seeds,), turn if last == store and self._extra_turn else 1 - turn, ()))

    def outcome(self, position: Position) -> Outcome | None:
        return None if self.moves(position) else self.leader(self.counts(position), "most seeds")

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        return Position((_packed(map(int, cells)),), turn)

    def occupants(self, position: Position) -> dict[int, str]:
        return {site: str(count) for site, count in enumerate(self.seeds(position)) if count}

    def cells(self, position: Position) -> list[str]:
        return [str(count) for count in self.seeds(position)]

    def counts(self, position: Position) -> tuple[int, ...]:
        # The fields of a number add up to its remainder by FULL, as decimal digits do by 9.
        north, south = divmod(position.pieces[0], 1 << (self.pits + 1) * FIELD)
        return south % FULL, north % FULL

    def look(self, symbol: str) -> str:
        return "seed"

    def image(self, position: Position, motion: Line, shift: int) -> Position:
        seeds = (count for _, count in sorted(zip(motion, self.seeds(position))))
        return Position((_packed(seeds),), (position.turn + shift) % 2)

    def faults(self, position: Position) -> Iterator[Message]:
        return iter(())

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        was, now = self.seeds(before), self.seeds(after)
        return sum(now) == sum(was) and all(now[store] >= was[store] for store in self.stores)

    def supply(self) -> list[Supply]:
        return [Supply("seed", sum(self.seeds(self.start)))]

    def facts(self) -> dict[str, object]:
        seeds = self.seeds(self.start)
        in_pits = {seeds[pit] for row in self._rows for pit in row}
        even = len(in_pits) == 1 and not any(seeds[store] for store in self.stores)
        return {"seeds_per_pit": in_pits.pop() if even else 0, "lap": 2 * self.pits + 1}

    def winnings(self, before: Position, move: Move) -> int:
        """How many seeds a move brings into the own store."""
        store = self.stores[before.turn]
        return self.seeds(self.play(before, move))[store] - self.seeds(before)[store]


def _packed(counts: Iterable[int]) -> int:
    return sum(count << site * FIELD for site, count in enumerate(counts))
